<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
<name>SusceptibilityMapper</name>
<message>
<source>0.3048 for heights in feet. By default, heights are in metres unless the DEM says feet.</source>
<translation>0.3048 para alturas en pies. Por defecto están en metros, salvo que el MDE declare pies.</translation>
</message>
<message>
<source>1 Factors</source>
<translation>1 Factores</translation>
</message>
<message>
<source>1 where a cell resembles the training samples, and 0 where the model is extrapolating.</source>
<translation>1 donde una celda se parece a las muestras de entrenamiento, y 0 donde el modelo extrapola.</translation>
</message>
<message>
<source>1 − specificity</source>
<translation>1 − especificidad</translation>
</message>
<message>
<source>2 Samples</source>
<translation>2 Muestras</translation>
</message>
<message>
<source>3 Weights</source>
<translation>3 Pesos</translation>
</message>
<message>
<source>4 Train</source>
<translation>4 Entrenar</translation>
</message>
<message>
<source>5 Map</source>
<translation>5 Cartografiar</translation>
</message>
<message>
<source>6 Validate</source>
<translation>6 Validar</translation>
</message>
<message>
<source>7 Workflows</source>
<translation>7 Flujos de trabajo</translation>
</message>
<message>
<source>8 Published studies</source>
<translation>8 Estudios publicados</translation>
</message>
<message>
<source>95% from</source>
<translation>95% desde</translation>
</message>
<message>
<source>95% to</source>
<translation>95% hasta</translation>
</message>
<message>
<source>A .smodel file from a weights table, a learner or an ensemble.</source>
<translation>Un archivo .smodel de una tabla de pesos, un algoritmo de aprendizaje o un ensamble.</translation>
</message>
<message>
<source>A GeoTIFF or a virtual raster.</source>
<translation>Un GeoTIFF o un ráster virtual.</translation>
</message>
<message>
<source>A categorical raster with labels.</source>
<translation>Un ráster categórico con etiquetas.</translation>
</message>
<message>
<source>A category in square brackets counts as 1 where it is found, and as 0 elsewhere.</source>
<translation>Una categoría entre corchetes vale 1 donde aparece y 0 en el resto.</translation>
</message>
<message>
<source>A cell's score is the mean over the trees. The report has the error, the confusion matrix, and each factor's importance by shuffling and by Gini impurity.</source>
<translation>La puntuación de una celda es la media de los árboles. El informe incluye el error, la matriz de confusión y la importancia de cada factor por permutación y por impureza de Gini.</translation>
</message>
<message>
<source>A check of collinearity, then the index of entropy feeding linear, sigmoid and RBF support vector machines, as in a study of karst springs in the Kabgian watershed.</source>
<translation>Un control de colinealidad y luego el índice de entropía como entrada de máquinas de vectores de soporte lineal, sigmoide y RBF, como en un estudio de manantiales kársticos de la cuenca de Kabgian.</translation>
</message>
<message>
<source>A check of collinearity, then weights of evidence, a forest, boosted trees and MARS, with AUC and SCAI, as in a study of gullies in the Shahroud watershed.</source>
<translation>Un control de colinealidad y luego pesos de evidencia, un bosque, árboles potenciados y MARS, con AUC y SCAI, como en un estudio de cárcavas de la cuenca de Shahroud.</translation>
</message>
<message>
<source>A class holds its lower bound. The shares are of the cells that have every factor.</source>
<translation>Cada clase incluye su límite inferior. Las proporciones son sobre las celdas que tienen todos los factores.</translation>
</message>
<message>
<source>A class table from an earlier run. Change a bound in both of its rows, or add and delete rows. Categories that you give one label are merged. Typed breaks and groups override it.</source>
<translation>Una tabla de clases de una ejecución anterior. Cambie cada límite en sus dos filas, o añada y borre filas. Las categorías con la misma etiqueta se fusionan. Los cortes y grupos escritos tienen prioridad.</translation>
</message>
<message>
<source>A count was 0, so a pseudo-count stands in for it. The sign is sound, but not the size.</source>
<translation>Un recuento era 0, así que lo sustituye un seudorrecuento. El signo es fiable, pero no la magnitud.</translation>
</message>
<message>
<source>A factor that follows exactly from others is left out. If a category has only occurrences or only absences, a weak prior keeps the coefficients finite. The log tells of both.</source>
<translation>Se excluye el factor que se deduce exactamente de otros. Si una categoría tiene solo presencias o solo ausencias, una distribución a priori débil mantiene finitos los coeficientes. El registro avisa de ambos casos.</translation>
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation>No se pudo leer o escribir un archivo: {reason}</translation>
</message>
<message>
<source>A higher gamma lets the boundary bend more sharply. The linear kernel has none. If empty, it is searched for.</source>
<translation>Un gamma mayor deja que la frontera se curve más. El núcleo lineal no lo tiene. Si está vacío, se busca.</translation>
</message>
<message>
<source>A layer that is already on the grid passes through untouched. Otherwise measurements are interpolated, or averaged if the new cells are larger; categories and directions are never blended. A band named like aspect is recognised as a direction, and one with category names as categories.</source>
<translation>Una capa que ya está en la malla pasa intacta. Si no, las medidas se interpolan, o se promedian si las celdas nuevas son mayores; las categorías y direcciones nunca se mezclan. Una banda con nombre de orientación se reconoce como dirección, y una con nombres de categoría, como categorías.</translation>
</message>
<message>
<source>A learner needs both occurrences and absences to train on. Add more samples.</source>
<translation>Un algoritmo de aprendizaje necesita presencias y ausencias para entrenarse. Añada más muestras.</translation>
</message>
<message>
<source>A line for each factor whose breaks you choose. The others follow the method. Sectors of aspect wrap around north unless 0 is a break.</source>
<translation>Una línea por cada factor cuyos cortes elija. Los demás siguen el método. Los sectores de orientación cruzan el norte salvo que 0 sea un corte.</translation>
</message>
<message>
<source>A line for each group of categories to merge: the factor, the group's name, and the labels or codes.</source>
<translation>Una línea por cada grupo de categorías que fusionar: el factor, el nombre del grupo y las etiquetas o códigos.</translation>
</message>
<message>
<source>A map and a legend of each classed factor.</source>
<translation>Un mapa y una leyenda de cada factor clasificado.</translation>
</message>
<message>
<source>A map from Generate map, or any raster of scores.</source>
<translation>Un mapa de Generar mapa, o cualquier ráster de puntuaciones.</translation>
</message>
<message>
<source>A model from one of the weights tables makes this a hybrid: the learner then sees each class's weight in place of the factor's value. The table supplies the method and the classes; the weights are worked out again from the training samples.</source>
<translation>Un modelo de una tabla de pesos lo convierte en híbrido: el algoritmo ve el peso de cada clase en lugar del valor del factor. La tabla aporta el método y las clases; los pesos se recalculan con las muestras de entrenamiento.</translation>
</message>
<message>
<source>A name for each band, measured factors first, with commas between. By default a band keeps its own name, or takes its file's. Models match factors by these names.</source>
<translation>Un nombre por banda, primero los factores medidos, separados por comas. Por defecto cada banda conserva su nombre o toma el de su archivo. Los modelos identifican los factores por estos nombres.</translation>
</message>
<message>
<source>A raster with a named band for each factor.</source>
<translation>Un ráster con una banda con nombre por factor.</translation>
</message>
<message>
<source>A row for each class of each factor.</source>
<translation>Una fila por cada clase de cada factor.</translation>
</message>
<message>
<source>A row for each factor.</source>
<translation>Una fila por factor.</translation>
</message>
<message>
<source>A row for each method.</source>
<translation>Una fila por método.</translation>
</message>
<message>
<source>A row for each pair of factors.</source>
<translation>Una fila por cada par de factores.</translation>
</message>
<message>
<source>A row for each zone of each map.</source>
<translation>Una fila por cada zona de cada mapa.</translation>
</message>
<message>
<source>A spatial split needs occurrences in at least two places. Choose the random split.</source>
<translation>Una división espacial necesita presencias en al menos dos lugares. Elija la división aleatoria.</translation>
</message>
<message>
<source>A stack from Classify factors, or one of categories.</source>
<translation>Una pila de Clasificar factores, o una de categorías.</translation>
</message>
<message>
<source>A stack with a named band for each factor.</source>
<translation>Una pila con una banda con nombre por factor.</translation>
</message>
<message>
<source>A stack with every factor of every model. An unclassed one suits them all.</source>
<translation>Una pila con todos los factores de todos los modelos. Una sin clasificar sirve para todos.</translation>
</message>
<message>
<source>A stack with the model's factors, under the same names. Other bands are passed over.</source>
<translation>Una pila con los factores del modelo, con los mismos nombres. Las demás bandas se omiten.</translation>
</message>
<message>
<source>A study needs a DEM, or at least one raster under LAYERS or CATEGORICAL.</source>
<translation>Un estudio necesita un MDE, o al menos un ráster en LAYERS o CATEGORICAL.</translation>
</message>
<message>
<source>A value that means no data although the file does not declare it, such as -9999, or several with semicolons between. Enter none if such values are real measurements.</source>
<translation>Un valor que significa sin datos aunque el archivo no lo declare, como -9999, o varios separados por punto y coma. Escriba none si esos valores son medidas reales.</translation>
</message>
<message>
<source>A worker cannot read {path}. Put the stack where every worker sees it under that same path.</source>
<translation>Un trabajador no puede leer {path}. Ponga la pila donde todos la vean en esa misma ruta.</translation>
</message>
<message>
<source>A zone holds its lower bound. A posterior from weights of evidence is cut on its log-odds, since nearly all of its values lie close to 0.</source>
<translation>Cada zona incluye su límite inferior. Una probabilidad a posteriori de pesos de evidencia se corta en su logit, ya que casi todos sus valores están cerca de 0.</translation>
</message>
<message>
<source>AUC by area</source>
<translation>AUC por superficie</translation>
</message>
<message>
<source>AUC inside the hull</source>
<translation>AUC dentro de la envolvente</translation>
</message>
<message>
<source>AUC lost by shuffling</source>
<translation>AUC perdido al barajar</translation>
</message>
<message>
<source>AUC of the first map</source>
<translation>AUC del primer mapa</translation>
</message>
<message>
<source>Above 1, a class is favourable. The map is the sum of the ratios.</source>
<translation>Por encima de 1, una clase es favorable. El mapa es la suma de las razones.</translation>
</message>
<message>
<source>Above 1, the split and the draw of absences are made again, and every method refitted, to show how much the AUC depends on luck. Use 10 or more with a small inventory.</source>
<translation>Por encima de 1 se repiten la división y el sorteo de ausencias, y se reajusta cada método, para mostrar cuánto depende el AUC del azar. Use 10 o más con un inventario pequeño.</translation>
</message>
<message>
<source>Absence</source>
<translation>Ausencia</translation>
</message>
<message>
<source>Absences are</source>
<translation>Son ausencias</translation>
</message>
<message>
<source>Absences are drawn further than this from every occurrence cell. A wide buffer flatters the AUC.</source>
<translation>Las ausencias se sortean a más de esta distancia de toda celda de presencia. Un margen amplio infla el AUC.</translation>
</message>
<message>
<source>Absences per occurrence</source>
<translation>Ausencias por presencia</translation>
</message>
<message>
<source>Absences were drawn at random from the cells with no occurrence.</source>
<translation>Las ausencias se sortearon entre las celdas sin presencia.</translation>
</message>
<message>
<source>Accuracy</source>
<translation>Exactitud</translation>
</message>
<message>
<source>Adaptive regression splines (MARS)</source>
<translation>Splines de regresión adaptativos (MARS)</translation>
</message>
<message>
<source>Against</source>
<translation>Frente a</translation>
</message>
<message>
<source>Agterberg–Cheng statistic</source>
<translation>Estadístico de Agterberg–Cheng</translation>
</message>
<message>
<source>Agterberg–Cheng test: the posterior predicts {expected:.1f} occurrences where there are {observed} (ratio {ratio:.2f}, z = {z:.2f}).</source>
<translation>Prueba de Agterberg–Cheng: la probabilidad a posteriori predice {expected:.1f} presencias donde hay {observed} (razón {ratio:.2f}, z = {z:.2f}).</translation>
</message>
<message>
<source>Aligns rasters to one grid, as a stack with a named band for each factor.</source>
<translation>Alinea rásteres en una misma malla, como una pila con una banda con nombre por factor.</translation>
</message>
<message>
<source>All of {layer} lies outside {raster}. If that is unexpected, check the layer's CRS.</source>
<translation>Toda la capa {layer} queda fuera de {raster}. Si no lo esperaba, compruebe su SRC.</translation>
</message>
<message>
<source>All samples</source>
<translation>Todas las muestras</translation>
</message>
<message>
<source>An ensemble needs from 2 to {limit} models.</source>
<translation>Un ensamble necesita de 2 a {limit} modelos.</translation>
</message>
<message>
<source>An expression such as "yield" = 0. A feature that meets neither is left out. If the inventory has no absences, they are drawn at random.</source>
<translation>Una expresión como "yield" = 0. Un objeto que no cumple ninguna se excluye. Si el inventario no tiene ausencias, se sortean.</translation>
</message>
<message>
<source>An expression such as "yield" &gt;= 11. By default a field called presence decides, and without one every feature is an occurrence.</source>
<translation>Una expresión como "yield" &gt;= 11. Por defecto decide un campo llamado presence, y sin él todo objeto es una presencia.</translation>
</message>
<message>
<source>An odds ratio says how many times the odds of an occurrence grow when the factor rises by the step shown, or in a category against the reference, with the other factors unchanged.</source>
<translation>Una razón de odds indica por cuánto se multiplican las odds de una presencia cuando el factor sube el paso indicado, o en una categoría frente a la de referencia, sin cambiar los demás factores.</translation>
</message>
<message>
<source>Applies any model to every cell, in the area where it was trained or in another.</source>
<translation>Aplica cualquier modelo a todas las celdas, en la zona donde se entrenó o en otra.</translation>
</message>
<message>
<source>Area</source>
<translation>Superficie</translation>
</message>
<message>
<source>Area (km²)</source>
<translation>Superficie (km²)</translation>
</message>
<message>
<source>Area exponent of LS</source>
<translation>Exponente de área de LS</translation>
</message>
<message>
<source>Area of applicability</source>
<translation>Área de aplicabilidad</translation>
</message>
<message>
<source>As in Elith's gbm.step, the number of trees is the one with the lowest deviance in 10 folds of whole features. If the learning rate proves too fast or too slow for the samples, it is changed, and the log says so.</source>
<translation>Como en gbm.step de Elith, el número de árboles es el de menor desvianza en 10 particiones de objetos enteros. Si la tasa de aprendizaje resulta demasiado rápida o lenta para las muestras, se cambia y el registro lo indica.</translation>
</message>
<message>
<source>Aspect becomes flat and eight directions. Categories keep their codes and labels. A class holds its lower bound.</source>
<translation>La orientación pasa a ser llano y ocho direcciones. Las categorías conservan sus códigos y etiquetas. Cada clase incluye su límite inferior.</translation>
</message>
<message>
<source>At a learning rate of {old:g}, held-out deviance fell too slowly. Trying {new:g}.</source>
<translation>Con una tasa de aprendizaje de {old:g}, la desvianza reservada bajó demasiado despacio. Se prueba {new:g}.</translation>
</message>
<message>
<source>At a learning rate of {old:g}, held-out deviance rose within a few trees. Trying {new:g}.</source>
<translation>Con una tasa de aprendizaje de {old:g}, la desvianza reservada subió en pocos árboles. Se prueba {new:g}.</translation>
</message>
<message>
<source>Bag fraction</source>
<translation>Fracción de submuestreo</translation>
</message>
<message>
<source>Band</source>
<translation>Banda</translation>
</message>
<message>
<source>Belief and disbelief added up to more than 1, so both were scaled down.</source>
<translation>La creencia y la descreencia sumaban más de 1, así que ambas se redujeron.</translation>
</message>
<message>
<source>Best gamma</source>
<translation>Mejor gamma</translation>
</message>
<message>
<source>Better on the validation samples: {methods}.</source>
<translation>Mejores en las muestras de validación: {methods}.</translation>
</message>
<message>
<source>Boosted regression trees</source>
<translation>Árboles de regresión potenciados</translation>
</message>
<message>
<source>Boosted regression trees (BRT)</source>
<translation>Árboles de regresión potenciados (BRT)</translation>
</message>
<message>
<source>Boosting rounds</source>
<translation>Rondas de potenciación</translation>
</message>
<message>
<source>Boosting rounds at each node</source>
<translation>Rondas de potenciación en cada nodo</translation>
</message>
<message>
<source>Both results side by side, and a map of the spatial folds.</source>
<translation>Ambos resultados juntos, y un mapa de las particiones espaciales.</translation>
</message>
<message>
<source>Buffer around occurrences (m)</source>
<translation>Margen en torno a las presencias (m)</translation>
</message>
<message>
<source>By default, a thirtieth of the DEM's shorter side.</source>
<translation>Por defecto, un treintavo del lado menor del MDE.</translation>
</message>
<message>
<source>C/s by feature</source>
<translation>C/s por objeto</translation>
</message>
<message>
<source>CIRCULAR names “{name}”, which is no band of LAYERS.</source>
<translation>CIRCULAR nombra «{name}», que no es una banda de LAYERS.</translation>
</message>
<message>
<source>Calibration: log-odds at the boundary</source>
<translation>Calibración: logit en la frontera</translation>
</message>
<message>
<source>Calibration: slope</source>
<translation>Calibración: pendiente</translation>
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation>Cancelado. No se escribió nada.</translation>
</message>
<message>
<source>Categorical factors</source>
<translation>Factores categóricos</translation>
</message>
<message>
<source>Categories</source>
<translation>Categorías</translation>
</message>
<message>
<source>Categories and directions get the generalised VIF, scaled so that the same limit applies.</source>
<translation>Las categorías y las direcciones reciben el VIF generalizado, escalado para que valga el mismo límite.</translation>
</message>
<message>
<source>Categories from polygons</source>
<translation>Categorías a partir de polígonos</translation>
</message>
<message>
<source>Cells</source>
<translation>Celdas</translation>
</message>
<message>
<source>Cells along each side</source>
<translation>Celdas por lado</translation>
</message>
<message>
<source>Cells are 30 m wide. Above 2600, the area stays 78 km wide and the cells get smaller.</source>
<translation>Las celdas miden 30 m. Por encima de 2600, la zona sigue midiendo 78 km y las celdas se reducen.</translation>
</message>
<message>
<source>Cells in no polygon of {layer} with a value of “{field}”: {count} ({share:.1f}% of the area).</source>
<translation>Celdas fuera de todo polígono de {layer} con valor en «{field}»: {count} ({share:.1f}% de la superficie).</translation>
</message>
<message>
<source>Cells in no polygon, or in one with an empty field, form the class (unmapped), so the study area does not shrink. The log counts them. Cells with no data in the reference raster stay so.</source>
<translation>Las celdas fuera de todo polígono, o en uno con el campo vacío, forman la clase (unmapped), para que el área de estudio no se reduzca. El registro las cuenta. Las celdas sin datos en el ráster de referencia siguen sin datos.</translation>
</message>
<message>
<source>Cells needed to split a node</source>
<translation>Celdas necesarias para dividir un nodo</translation>
</message>
<message>
<source>Certainty factor</source>
<translation>Factor de certeza</translation>
</message>
<message>
<source>Choose the field that names the units of the geological map (UNITS_FIELD).</source>
<translation>Elija el campo que nombra las unidades del mapa geológico (UNITS_FIELD).</translation>
</message>
<message>
<source>Chosen method</source>
<translation>Método elegido</translation>
</message>
<message>
<source>Chosen: {trees} trees</source>
<translation>Elegido: {trees} árboles</translation>
</message>
<message>
<source>Class</source>
<translation>Clase</translation>
</message>
<message>
<source>Class breaks</source>
<translation>Cortes de clase</translation>
</message>
<message>
<source>Class field</source>
<translation>Campo de clase</translation>
</message>
<message>
<source>Class table</source>
<translation>Tabla de clases</translation>
</message>
<message>
<source>Classed factors</source>
<translation>Factores clasificados</translation>
</message>
<message>
<source>Classed stack</source>
<translation>Pila clasificada</translation>
</message>
<message>
<source>Classes from 1, the least prone.</source>
<translation>Clases desde 1, la menos propensa.</translation>
</message>
<message>
<source>Classes of “{field}”: {count}.</source>
<translation>Clases de «{field}»: {count}.</translation>
</message>
<message>
<source>Classify factors</source>
<translation>Clasificar factores</translation>
</message>
<message>
<source>Classify map</source>
<translation>Clasificar mapa</translation>
</message>
<message>
<source>Coefficient</source>
<translation>Coeficiente</translation>
</message>
<message>
<source>Coefficients</source>
<translation>Coeficientes</translation>
</message>
<message>
<source>Combines any models into one, which is often better than the best of them.</source>
<translation>Combina varios modelos en uno, que a menudo supera al mejor de ellos.</translation>
</message>
<message>
<source>Comparison of the methods</source>
<translation>Comparación de los métodos</translation>
</message>
<message>
<source>Comparisons</source>
<translation>Comparaciones</translation>
</message>
<message>
<source>Correlations</source>
<translation>Correlaciones</translation>
</message>
<message>
<source>Cost (C)</source>
<translation>Coste (C)</translation>
</message>
<message>
<source>Cost and gamma are chosen by a grid search in folds of whole features, unless you give them. The report shows the search. Scores are calibrated on held-out samples to run from 0 to 1.</source>
<translation>El coste y gamma se eligen por búsqueda en rejilla con particiones de objetos enteros, salvo que los indique. El informe muestra la búsqueda. Las puntuaciones se calibran con muestras reservadas para ir de 0 a 1.</translation>
</message>
<message>
<source>Cost and gamma are chosen on {kept} of the {rows} training cells, thinned by feature.</source>
<translation>El coste y gamma se eligen con {kept} de las {rows} celdas de entrenamiento, aclaradas por objeto.</translation>
</message>
<message>
<source>Cost of a leaf</source>
<translation>Coste de una hoja</translation>
</message>
<message>
<source>Counted from {occurrences} occurrence cells of {layer}, among {cells} valid cells.</source>
<translation>Contado con {occurrences} celdas de presencia de {layer}, entre {cells} celdas válidas.</translation>
</message>
<message>
<source>Cross-validate</source>
<translation>Validación cruzada</translation>
</message>
<message>
<source>Cross-validating: {methods}.</source>
<translation>Validación cruzada de: {methods}.</translation>
</message>
<message>
<source>Cross-validation</source>
<translation>Validación cruzada</translation>
</message>
<message>
<source>Cross-validation chose {title}. On {features} occurrences that it had never seen, its AUC is {auc:.2f} (95% interval {ci_low:.2f} to {ci_high:.2f}), where 0.5 is guessing and 1 is perfect.</source>
<translation>La validación cruzada eligió {title}. Con {features} presencias que nunca había visto, su AUC es {auc:.2f} (intervalo del 95%: de {ci_low:.2f} a {ci_high:.2f}), donde 0.5 es azar y 1 es perfecto.</translation>
</message>
<message>
<source>Cross-validation on the training samples chose {method}.</source>
<translation>La validación cruzada con las muestras de entrenamiento eligió {method}.</translation>
</message>
<message>
<source>Cumulative weights of the classes up to each cut-off. The contrast is greatest in size after {label}.</source>
<translation>Pesos acumulados de las clases hasta cada corte. El contraste alcanza su mayor magnitud tras {label}.</translation>
</message>
<message>
<source>Curves</source>
<translation>Curvas</translation>
</message>
<message>
<source>Cut-off after</source>
<translation>Corte tras</translation>
</message>
<message>
<source>Cuts a map into zones from very low to very high, and measures their areas.</source>
<translation>Divide un mapa en zonas de muy baja a muy alta, y mide sus superficies.</translation>
</message>
<message>
<source>Cuts each factor into the classes that the weights tables need.</source>
<translation>Divide cada factor en las clases que necesitan las tablas de pesos.</translation>
</message>
<message>
<source>Dask scheduler</source>
<translation>Planificador de Dask</translation>
</message>
<message>
<source>Degree of interaction</source>
<translation>Grado de interacción</translation>
</message>
<message>
<source>Degree of the polynomial</source>
<translation>Grado del polinomio</translation>
</message>
<message>
<source>Degrees of freedom</source>
<translation>Grados de libertad</translation>
</message>
<message>
<source>Demo area</source>
<translation>Zona de demostración</translation>
</message>
<message>
<source>Derives up to sixteen factors from a DEM, as one stack with named bands.</source>
<translation>Deriva hasta dieciséis factores de un MDE, como una pila de bandas con nombre.</translation>
</message>
<message>
<source>Deviance</source>
<translation>Desvianza</translation>
</message>
<message>
<source>Deviance without factors</source>
<translation>Desvianza sin factores</translation>
</message>
<message>
<source>Difference in AUC</source>
<translation>Diferencia de AUC</translation>
</message>
<message>
<source>Directions</source>
<translation>Direcciones</translation>
</message>
<message>
<source>Disbelief</source>
<translation>Descreencia</translation>
</message>
<message>
<source>Distance</source>
<translation>Distancia</translation>
</message>
<message>
<source>Distance (km)</source>
<translation>Distancia (km)</translation>
</message>
<message>
<source>Distance to</source>
<translation>Distancia a</translation>
</message>
<message>
<source>Distance to features</source>
<translation>Distancia a objetos</translation>
</message>
<message>
<source>Divides each class's share of the occurrences by its share of the area.</source>
<translation>Divide la proporción de presencias de cada clase entre su proporción de superficie.</translation>
</message>
<message>
<source>Divides each zone's share of the area by its share of the validation occurrences.</source>
<translation>Divide la proporción de superficie de cada zona entre su proporción de presencias de validación.</translation>
</message>
<message>
<source>Do the maps differ?</source>
<translation>¿Difieren los mapas?</translation>
</message>
<message>
<source>Drainage density is measured within {radius:.0f} m of each cell.</source>
<translation>La densidad de drenaje se mide a menos de {radius:.0f} m de cada celda.</translation>
</message>
<message>
<source>Dropped as redundant: {names}.</source>
<translation>Descartados por redundantes: {names}.</translation>
</message>
<message>
<source>Each branch refines its parent's regression by LogitBoost. Cross-validation chooses the number of boosting rounds and the size of the tree. With few samples the tree is often a single leaf, which means that one regression does as well as any split. The report draws the tree and gives each leaf's equation.</source>
<translation>Cada rama refina la regresión de su nodo padre mediante LogitBoost. La validación cruzada elige el número de rondas y el tamaño del árbol. Con pocas muestras el árbol suele ser una sola hoja, es decir, una regresión rinde tanto como cualquier división. El informe dibuja el árbol y da la ecuación de cada hoja.</translation>
</message>
<message>
<source>Each cell takes the class of the polygon that holds its centre. Where polygons overlap, the smaller one wins. The field's values become the labels, and whole numbers are kept as the codes.</source>
<translation>Cada celda toma la clase del polígono que contiene su centro. Si los polígonos se solapan, gana el menor. Los valores del campo pasan a ser las etiquetas, y los enteros se conservan como códigos.</translation>
</message>
<message>
<source>Each class's bounds, label and share of the cells.</source>
<translation>Los límites, la etiqueta y la proporción de celdas de cada clase.</translation>
</message>
<message>
<source>Each line is a node, with its training cells. A leaf's equation is below.</source>
<translation>Cada línea es un nodo, con sus celdas de entrenamiento. La ecuación de cada hoja está debajo.</translation>
</message>
<message>
<source>Each method was cross-validated on the training samples in {folds} random and {folds} spatial folds (Brenning 2012) of whole features, with its weights, scaling and tuning fitted again in each. The one with the highest mean of the two AUCs was chosen, or an ensemble if it came within one standard error of that. All were then scored once on the validation samples. Intervals and tests are those of DeLong et al. (1988), with each feature as one cluster (Obuchowski 1997). The zones were checked with the seed cell area index (Süzen and Doyuran 2004), and extrapolation after Meyer and Pebesma (2021).</source>
<translation>Cada método se sometió a validación cruzada con las muestras de entrenamiento en {folds} particiones aleatorias y {folds} espaciales (Brenning 2012) de objetos enteros, reajustando en cada una sus pesos, escalado y parámetros. Se eligió el de mayor media de los dos AUC, o un ensamble si quedaba a menos de un error típico de él. Después todos se evaluaron una vez con las muestras de validación. Los intervalos y contrastes son los de DeLong et al. (1988), con cada objeto como un conglomerado (Obuchowski 1997). Las zonas se comprobaron con el índice de área de celdas semilla (Süzen y Doyuran 2004), y la extrapolación según Meyer y Pebesma (2021).</translation>
</message>
<message>
<source>Each model is fitted again to the training samples. Its out-of-fold scores put it on a common scale and decide its weight. The result maps, cross-validates and explains like any other model.</source>
<translation>Cada modelo se reajusta a las muestras de entrenamiento. Sus puntuaciones fuera de partición lo sitúan en una escala común y deciden su peso. El resultado se cartografía, valida y explica como cualquier otro modelo.</translation>
</message>
<message>
<source>Each model's weight, and its cross-validated AUC.</source>
<translation>El peso de cada modelo y su AUC de validación cruzada.</translation>
</message>
<message>
<source>Each round adjusts one coefficient of a node. If empty, cross-validation chooses the number.</source>
<translation>Cada ronda ajusta un coeficiente de un nodo. Si está vacío, la validación cruzada elige el número.</translation>
</message>
<message>
<source>Each sample is a point at the centre of a cell. A feature smaller than a cell gets the cell that it lies in. All the cells of one feature go to the same side, because neighbouring cells on both sides would make any map look good.</source>
<translation>Cada muestra es un punto en el centro de una celda. Un objeto menor que una celda recibe la celda en que está. Todas las celdas de un objeto van al mismo lado, porque celdas vecinas en ambos lados harían parecer bueno cualquier mapa.</translation>
</message>
<message>
<source>Each setting was scored by its mean AUC in {folds} folds of whole features, on {rows} cells. Small differences are chance, so the usual values are kept unless others do clearly better.</source>
<translation>Cada configuración se evaluó por su AUC medio en {folds} particiones de objetos enteros, con {rows} celdas. Las diferencias pequeñas son azar, así que se mantienen los valores habituales salvo que otros sean claramente mejores.</translation>
</message>
<message>
<source>Each tree is grown on its own draw of {draws} of the {rows} training cells.</source>
<translation>Cada árbol crece con su propio sorteo de {draws} de las {rows} celdas de entrenamiento.</translation>
</message>
<message>
<source>Each zone's bounds and area.</source>
<translation>Los límites y la superficie de cada zona.</translation>
</message>
<message>
<source>Edited class table</source>
<translation>Tabla de clases editada</translation>
</message>
<message>
<source>Elevation</source>
<translation>Elevación</translation>
</message>
<message>
<source>Elevation (DEM)</source>
<translation>Elevación (MDE)</translation>
</message>
<message>
<source>Ensemble</source>
<translation>Ensamble</translation>
</message>
<message>
<source>Equation</source>
<translation>Ecuación</translation>
</message>
<message>
<source>Equations of the leaves</source>
<translation>Ecuaciones de las hojas</translation>
</message>
<message>
<source>Error</source>
<translation>Error</translation>
</message>
<message>
<source>Error at a score of 0.5</source>
<translation>Error con una puntuación de 0.5</translation>
</message>
<message>
<source>Errors on held-out features, with occurrences and absences counting equally. The lowest is kept.</source>
<translation>Errores en objetos reservados, con igual peso de presencias y ausencias. Se conserva el menor.</translation>
</message>
<message>
<source>Estimated from the other stations</source>
<translation>Estimado con las demás estaciones</translation>
</message>
<message>
<source>Estimates how well a model predicts, both within the study area and on new ground.</source>
<translation>Estima lo bien que predice un modelo, tanto dentro del área de estudio como en terreno nuevo.</translation>
</message>
<message>
<source>Every cell of the study area is an occurrence, so no class can be told from another.</source>
<translation>Todas las celdas del área de estudio son presencias, así que no se distingue una clase de otra.</translation>
</message>
<message>
<source>Every factor is used.</source>
<translation>Se usan todos los factores.</translation>
</message>
<message>
<source>Evidential belief</source>
<translation>Creencia evidencial</translation>
</message>
<message>
<source>Explain a model</source>
<translation>Explicar un modelo</translation>
</message>
<message>
<source>Factor</source>
<translation>Factor</translation>
</message>
<message>
<source>Factor stack</source>
<translation>Pila de factores</translation>
</message>
<message>
<source>Factors</source>
<translation>Factores</translation>
</message>
<message>
<source>Factors are matched by name, and categories by label. A model that uses classes applies its own breaks to an unclassed stack. A category that training never saw counts as neutral.</source>
<translation>Los factores se emparejan por nombre y las categorías por etiqueta. Un modelo que usa clases aplica sus propios cortes a una pila sin clasificar. Una categoría no vista en el entrenamiento cuenta como neutra.</translation>
</message>
<message>
<source>Factors that are correlated share their importance, so each looks weaker than it is.</source>
<translation>Los factores correlacionados se reparten la importancia, así que cada uno parece más débil de lo que es.</translation>
</message>
<message>
<source>Factors to use</source>
<translation>Factores que usar</translation>
</message>
<message>
<source>Factors tried at each split</source>
<translation>Factores probados en cada división</translation>
</message>
<message>
<source>Faults</source>
<translation>Fallas</translation>
</message>
<message>
<source>Faults, lineaments, rivers or roads. Polygons count by their outlines.</source>
<translation>Fallas, lineamientos, ríos o carreteras. De los polígonos cuenta el contorno.</translation>
</message>
<message>
<source>Features</source>
<translation>Objetos</translation>
</message>
<message>
<source>Features of {layer} left out because they have no geometry, or no place in this CRS: {count}.</source>
<translation>Objetos de {layer} excluidos por no tener geometría o no tener lugar en este SRC: {count}.</translation>
</message>
<message>
<source>Fewer than 15 stations are too few to fit a variogram, so a linear one is used and the log says so. Stations outside the reference raster count too. Stations at one place are averaged.</source>
<translation>Con menos de 15 estaciones no se puede ajustar un variograma, así que se usa uno lineal y el registro lo indica. También cuentan las estaciones fuera del ráster de referencia. Las que coinciden en un lugar se promedian.</translation>
</message>
<message>
<source>Fewest samples in a leaf</source>
<translation>Mínimo de muestras por hoja</translation>
</message>
<message>
<source>Field that names its units</source>
<translation>Campo que nombra sus unidades</translation>
</message>
<message>
<source>Finds factors that merely repeat the others.</source>
<translation>Encuentra los factores que solo repiten a los demás.</translation>
</message>
<message>
<source>Flow routing</source>
<translation>Encauzamiento del flujo</translation>
</message>
<message>
<source>Folder</source>
<translation>Carpeta</translation>
</message>
<message>
<source>Folds</source>
<translation>Particiones</translation>
</message>
<message>
<source>Folds need at least two occurrence features and two absences. Add more samples to the training data.</source>
<translation>Las particiones necesitan al menos dos objetos de presencia y dos ausencias. Añada más muestras de entrenamiento.</translation>
</message>
<message>
<source>For an evidential belief model only.</source>
<translation>Solo para un modelo de creencia evidencial.</translation>
</message>
<message>
<source>For each factor, the AUC that is lost on held-out samples when its values are shuffled.</source>
<translation>Para cada factor, el AUC que se pierde en muestras reservadas al barajar sus valores.</translation>
</message>
<message>
<source>For the forest and the boosted trees. By default the forest has 500, and boosting finds its own.</source>
<translation>Para el bosque y los árboles potenciados. Por defecto el bosque tiene 500 y la potenciación busca su número.</translation>
</message>
<message>
<source>For the split by expression: the validation features, such as "date" &gt;= '2020-01-01'.</source>
<translation>Para la división por expresión: los objetos de validación, como "date" &gt;= '2020-01-01'.</translation>
</message>
<message>
<source>Frequency ratio</source>
<translation>Razón de frecuencias</translation>
</message>
<message>
<source>Frequency ratio, certainty factor and evidential belief, each feeding a forest and a logistic model tree, as in a study of productive wells on the Booshehr plain.</source>
<translation>Razón de frecuencias, factor de certeza y creencia evidencial, cada uno como entrada de un bosque y de un árbol de modelos logísticos, como en un estudio de pozos productivos de la llanura de Booshehr.</translation>
</message>
<message>
<source>From 2 to 3000 points.</source>
<translation>De 2 a 3000 puntos.</translation>
</message>
<message>
<source>From {count} cells. With several degrees of freedom, the VIF is the generalised one to the power of one over their number. A constant factor has none.</source>
<translation>A partir de {count} celdas. Con varios grados de libertad, el VIF es el generalizado elevado al inverso de su número. Un factor constante no tiene.</translation>
</message>
<message>
<source>Gamma</source>
<translation>Gamma</translation>
</message>
<message>
<source>Generalised R²</source>
<translation>R² generalizado</translation>
</message>
<message>
<source>Generate map</source>
<translation>Generar mapa</translation>
</message>
<message>
<source>Geological map</source>
<translation>Mapa geológico</translation>
</message>
<message>
<source>Gini importance</source>
<translation>Importancia de Gini</translation>
</message>
<message>
<source>Gini importance is measured on the training samples, and favours factors with many distinct values, even useless ones. Where the two measures of importance disagree, trust shuffling.</source>
<translation>La importancia de Gini se mide en las muestras de entrenamiento y favorece a los factores con muchos valores distintos, aunque sean inútiles. Si las dos medidas discrepan, confíe en la de permutación.</translation>
</message>
<message>
<source>Give the inventory and the factor rasters. A stack from Terrain factors counts as one measured layer. To change a step, choose Plugins ▸ Susceptibility Mapper ▸ Open in the modeler.</source>
<translation>Indique el inventario y los rásteres de factores. Una pila de Factores del terreno cuenta como una capa medida. Para cambiar un paso, elija Complementos ▸ Susceptibility Mapper ▸ Abrir en el modelador.</translation>
</message>
<message>
<source>Gives each cell its distance to the nearest point, line or polygon.</source>
<translation>Da a cada celda su distancia al punto, línea o polígono más cercano.</translation>
</message>
<message>
<source>Gives each cell the length of line per area in a circle round it.</source>
<translation>Da a cada celda la longitud de línea por superficie en un círculo a su alrededor.</translation>
</message>
<message>
<source>Gives each class's belief, disbelief, uncertainty and plausibility.</source>
<translation>Da la creencia, la descreencia, la incertidumbre y la plausibilidad de cada clase.</translation>
</message>
<message>
<source>Gives each class's weights W+ and W-, their contrast, and the studentised contrast.</source>
<translation>Da los pesos W+ y W- de cada clase, su contraste y el contraste estudentizado.</translation>
</message>
<message>
<source>Gives the terrain factors, and the grid. Without it, the first of the other rasters gives the grid.</source>
<translation>Da los factores del terreno y la malla. Sin él, la malla es la del primero de los demás rásteres.</translation>
</message>
<message>
<source>Goes from an inventory and a DEM to a validated map and a report.</source>
<translation>Va de un inventario y un MDE a un mapa validado y un informe.</translation>
</message>
<message>
<source>Grid search</source>
<translation>Búsqueda en rejilla</translation>
</message>
<message>
<source>Gullies</source>
<translation>Cárcavas</translation>
</message>
<message>
<source>Gullies: {count}.</source>
<translation>Cárcavas: {count}.</translation>
</message>
<message>
<source>HTML files</source>
<translation>Archivos HTML</translation>
</message>
<message>
<source>Held out</source>
<translation>Reservadas</translation>
</message>
<message>
<source>Held-out AUC. The chosen setting has a frame.</source>
<translation>AUC reservado. La configuración elegida está enmarcada.</translation>
</message>
<message>
<source>Held-out deviance</source>
<translation>Desvianza reservada</translation>
</message>
<message>
<source>Held-out deviance explained</source>
<translation>Desvianza reservada explicada</translation>
</message>
<message>
<source>High</source>
<translation>Alta</translation>
</message>
<message>
<source>Highest</source>
<translation>Máximo</translation>
</message>
<message>
<source>Hillshade</source>
<translation>Sombreado</translation>
</message>
<message>
<source>Holm's p</source>
<translation>p de Holm</translation>
</message>
<message>
<source>How dearly a misplaced sample counts. A higher cost follows the samples more closely. If empty, it is searched for.</source>
<translation>Cuánto pesa una muestra mal situada. Un coste mayor se ciñe más a las muestras. Si está vacío, se busca.</translation>
</message>
<message>
<source>How many absences are drawn for each occurrence cell.</source>
<translation>Cuántas ausencias se sortean por cada celda de presencia.</translation>
</message>
<message>
<source>How many factors one term may combine. With 1, the factors' effects simply add up.</source>
<translation>Cuántos factores puede combinar un término. Con 1, los efectos de los factores solo se suman.</translation>
</message>
<message>
<source>How many processor cores to use; 0 means all. The result does not depend on it.</source>
<translation>Cuántos núcleos del procesador usar; 0 significa todos. El resultado no depende de ello.</translation>
</message>
<message>
<source>How many times the folds are drawn. More repeats give a steadier mean.</source>
<translation>Cuántas veces se sortean las particiones. Más repeticiones dan una media más estable.</translation>
</message>
<message>
<source>How to repeat this study</source>
<translation>Cómo repetir este estudio</translation>
</message>
<message>
<source>How well does the map fill gaps in this area?</source>
<translation>¿Qué tal rellena el mapa los huecos de esta zona?</translation>
</message>
<message>
<source>How well would it do in the next valley?</source>
<translation>¿Qué tal le iría en el valle vecino?</translation>
</message>
<message>
<source>If empty, it is chosen by cross-validation. If given, there is no search, and the learning rate is used as it is.</source>
<translation>Si está vacío, se elige por validación cruzada. Si se indica, no hay búsqueda y la tasa de aprendizaje se usa tal cual.</translation>
</message>
<message>
<source>If only part of the DEM was surveyed, give that part as the study area. Otherwise ground that nobody looked at counts as free of occurrences, and the map seems better than it is.</source>
<translation>Si solo se prospectó parte del MDE, indique esa parte como área de estudio. Si no, el terreno que nadie miró cuenta como libre de presencias y el mapa parece mejor de lo que es.</translation>
</message>
<message>
<source>If {layer} is blank on level ground, as QGIS's Aspect leaves it, add a slope layer to fill that in.</source>
<translation>Si {layer} está en blanco en terreno llano, como lo deja Orientación de QGIS, añada una capa de pendiente para rellenarlo.</translation>
</message>
<message>
<source>Importance ({method})</source>
<translation>Importancia ({method})</translation>
</message>
<message>
<source>Importance is the AUC that is lost on held-out features when a factor is shuffled, with the model refitted in each fold. A response curve is the samples' mean score when the factor is set to each value in turn. Both describe the model, and neither proves a cause.</source>
<translation>La importancia es el AUC que se pierde en objetos reservados al barajar un factor, reajustando el modelo en cada partición. Una curva de respuesta es la puntuación media de las muestras al fijar el factor en cada valor. Ambas describen el modelo y ninguna prueba una causa.</translation>
</message>
<message>
<source>Importance of the factors</source>
<translation>Importancia de los factores</translation>
</message>
<message>
<source>In QGIS, choose Plugins ▸ Susceptibility Mapper ▸ Python packages.</source>
<translation>En QGIS, elija Complementos ▸ Susceptibility Mapper ▸ Paquetes de Python.</translation>
</message>
<message>
<source>In metres, whatever the CRS. By default, a thirtieth of the reference raster's shorter side. To apply a model to another area, use the same radius in both.</source>
<translation>En metros, sea cual sea el SRC. Por defecto, un treintavo del lado menor del ráster de referencia. Para aplicar un modelo a otra zona, use el mismo radio en ambas.</translation>
</message>
<message>
<source>Index of entropy</source>
<translation>Índice de entropía</translation>
</message>
<message>
<source>Inside</source>
<translation>Dentro</translation>
</message>
<message>
<source>Inside a polygon, give the distance to its edge instead of 0. Use it for geological contacts.</source>
<translation>Dentro de un polígono, da la distancia a su borde en vez de 0. Úselo para contactos geológicos.</translation>
</message>
<message>
<source>Install</source>
<translation>Instalar</translation>
</message>
<message>
<source>Install downloads the ticked packages with pip, and puts them in your QGIS profile. It needs no administrator, and changes none of QGIS's own packages.</source>
<translation>Instalar descarga con pip los paquetes marcados y los pone en su perfil de QGIS. No requiere administrador ni cambia ningún paquete propio de QGIS.</translation>
</message>
<message>
<source>Installing. You can close this window and go on working.</source>
<translation>Instalando. Puede cerrar esta ventana y seguir trabajando.</translation>
</message>
<message>
<source>Intercept</source>
<translation>Término independiente</translation>
</message>
<message>
<source>Into how many parts the features are divided, each held out in turn.</source>
<translation>En cuántas partes se dividen los objetos; cada una se reserva por turno.</translation>
</message>
<message>
<source>Inventory</source>
<translation>Inventario</translation>
</message>
<message>
<source>It adds terms that are straight on one side of a knot and zero on the other, and products of them. It then removes terms by generalised cross-validation (GCV). A logistic fit to the remaining terms gives scores from 0 to 1. The report has the equation, GCV and the factors left out.</source>
<translation>Añade términos rectos a un lado de un nudo y nulos al otro, y productos de ellos. Luego elimina términos por validación cruzada generalizada (GCV). Un ajuste logístico de los restantes da puntuaciones de 0 a 1. El informe incluye la ecuación, el GCV y los factores excluidos.</translation>
</message>
<message>
<source>It derives the factors, drops those that are redundant, draws the samples, and fits each method. The best is chosen by cross-validation on the training samples alone. Only then is every method scored, once, on the validation samples.</source>
<translation>Deriva los factores, descarta los redundantes, sortea las muestras y ajusta cada método. El mejor se elige por validación cruzada solo con las muestras de entrenamiento. Solo entonces se evalúa cada método, una vez, con las muestras de validación.</translation>
</message>
<message>
<source>It should cover the catchments above the study area.</source>
<translation>Debe cubrir las cuencas situadas aguas arriba del área de estudio.</translation>
</message>
<message>
<source>Its AUC on the validation samples</source>
<translation>Su AUC en las muestras de validación</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<source>Keep gaps as a class</source>
<translation>Conservar los huecos como una clase</translation>
</message>
<message>
<source>Kernel</source>
<translation>Núcleo</translation>
</message>
<message>
<source>Kilometres of line per km².</source>
<translation>Kilómetros de línea por km².</translation>
</message>
<message>
<source>Kriged surface</source>
<translation>Superficie krigeada</translation>
</message>
<message>
<source>Kriging</source>
<translation>Krigeado</translation>
</message>
<message>
<source>Kriging needs points with a value of “{field}” at 2 to {limit} different places, and {layer} has {count}. Check the field, and the layer's filter or selection.</source>
<translation>El krigeado necesita puntos con valor en «{field}» en entre 2 y {limit} lugares distintos, y {layer} tiene {count}. Compruebe el campo y el filtro o la selección de la capa.</translation>
</message>
<message>
<source>Kriging of {name}</source>
<translation>Krigeado de {name}</translation>
</message>
<message>
<source>Kriging predicts a station hardly better than the mean of the others. Use it with care.</source>
<translation>El krigeado predice una estación apenas mejor que la media de las demás. Úselo con cautela.</translation>
</message>
<message>
<source>Land use</source>
<translation>Uso del suelo</translation>
</message>
<message>
<source>Language</source>
<translation>Idioma</translation>
</message>
<message>
<source>Larger features are thinned at random, so that they do not dominate. 0 keeps every cell.</source>
<translation>Los objetos mayores se aclaran al azar para que no dominen. 0 conserva todas las celdas.</translation>
</message>
<message>
<source>Larger leaves give a smoother map and a smaller model.</source>
<translation>Hojas mayores dan un mapa más suave y un modelo más pequeño.</translation>
</message>
<message>
<source>Later steps use the cells that have every factor, and the log says how much area each factor costs. Save as .vrt to point to the layers instead of copying them.</source>
<translation>Los pasos siguientes usan las celdas que tienen todos los factores, y el registro indica cuánta superficie cuesta cada uno. Guarde como .vrt para enlazar las capas en vez de copiarlas.</translation>
</message>
<message>
<source>Leaf {number}</source>
<translation>Hoja {number}</translation>
</message>
<message>
<source>Learning rate</source>
<translation>Tasa de aprendizaje</translation>
</message>
<message>
<source>Least gain in R²</source>
<translation>Ganancia mínima de R²</translation>
</message>
<message>
<source>Leave-one-out error</source>
<translation>Error dejando una fuera</translation>
</message>
<message>
<source>Leave-one-out error (RMSE)</source>
<translation>Error dejando una fuera (RMSE)</translation>
</message>
<message>
<source>Leaves</source>
<translation>Hojas</translation>
</message>
<message>
<source>Leaves in an average tree</source>
<translation>Hojas de un árbol medio</translation>
</message>
<message>
<source>Left out: {factors}.</source>
<translation>Excluidos: {factors}.</translation>
</message>
<message>
<source>Left: the variogram, with larger dots for more pairs of stations. Right: each station against its estimate from the others; perfect estimates would lie on the line.</source>
<translation>Izquierda: el variograma, con puntos mayores cuantos más pares de estaciones. Derecha: cada estación frente a su estimación a partir de las demás; las estimaciones perfectas caerían sobre la línea.</translation>
</message>
<message>
<source>Lengths are in metres, whatever the CRS. Every cell with a height gets every factor, even at an edge or beside a void. Sinks are filled and flats are drained before flow is routed.</source>
<translation>Las longitudes están en metros, sea cual sea el SRC. Toda celda con altura recibe todos los factores, incluso en un borde o junto a un vacío. Antes de encauzar el flujo se rellenan las depresiones y se drenan los llanos.</translation>
</message>
<message>
<source>Line density</source>
<translation>Densidad de líneas</translation>
</message>
<message>
<source>Lines</source>
<translation>Líneas</translation>
</message>
<message>
<source>Lines are measured within {radius:.0f} m of each cell.</source>
<translation>Las líneas se miden a menos de {radius:.0f} m de cada celda.</translation>
</message>
<message>
<source>Lithology</source>
<translation>Litología</translation>
</message>
<message>
<source>Logistic model tree</source>
<translation>Árbol de modelos logísticos</translation>
</message>
<message>
<source>Logistic model tree (LMT)</source>
<translation>Árbol de modelos logísticos (LMT)</translation>
</message>
<message>
<source>Logistic regression</source>
<translation>Regresión logística</translation>
</message>
<message>
<source>Logistic regression (LR)</source>
<translation>Regresión logística (LR)</translation>
</message>
<message>
<source>Low</source>
<translation>Baja</translation>
</message>
<message>
<source>Lowest</source>
<translation>Mínimo</translation>
</message>
<message>
<source>MARS found no term worth keeping, so its map is flat. Add samples or other factors.</source>
<translation>MARS no encontró ningún término útil, así que su mapa es uniforme. Añada muestras u otros factores.</translation>
</message>
<message>
<source>METHOD is manual, but BREAKS has no line for: {names}. Add them, or choose a method for the rest.</source>
<translation>METHOD es manual, pero BREAKS no tiene línea para: {names}. Añádalas o elija un método para el resto.</translation>
</message>
<message>
<source>Make demo data</source>
<translation>Crear datos de demostración</translation>
</message>
<message>
<source>Makes up a study area on which to try the plugin.</source>
<translation>Inventa un área de estudio en la que probar el complemento.</translation>
</message>
<message>
<source>Manual breaks</source>
<translation>Cortes manuales</translation>
</message>
<message>
<source>Manual breaks, as in  slope: 6; 14; 24</source>
<translation>Cortes manuales, como en  slope: 6; 14; 24</translation>
</message>
<message>
<source>Map</source>
<translation>Mapa</translation>
</message>
<message>
<source>Maps</source>
<translation>Mapas</translation>
</message>
<message>
<source>McFadden's R²</source>
<translation>R² de McFadden</translation>
</message>
<message>
<source>Mean AUC</source>
<translation>AUC medio</translation>
</message>
<message>
<source>Mean AUC of the random folds</source>
<translation>AUC medio de las particiones aleatorias</translation>
</message>
<message>
<source>Mean AUC of the spatial folds</source>
<translation>AUC medio de las particiones espaciales</translation>
</message>
<message>
<source>Mean deviance</source>
<translation>Desvianza media</translation>
</message>
<message>
<source>Mean deviance in {folds} folds of whole features, with a band of one standard error. Lower is better. Past the dashed line, more trees only fit the noise in the training samples.</source>
<translation>Desvianza media en {folds} particiones de objetos enteros, con una banda de un error típico. Cuanto menor, mejor. Pasada la línea discontinua, más árboles solo ajustan el ruido de las muestras de entrenamiento.</translation>
</message>
<message>
<source>Mean error (measured less estimated)</source>
<translation>Error medio (medido menos estimado)</translation>
</message>
<message>
<source>Measure to polygons' outlines</source>
<translation>Medir hasta el contorno de los polígonos</translation>
</message>
<message>
<source>Measured</source>
<translation>Medido</translation>
</message>
<message>
<source>Measured factors</source>
<translation>Factores medidos</translation>
</message>
<message>
<source>Measured on held-out features; the whiskers are one standard error across folds. Factors that are correlated share their importance, so each looks weaker than it is.</source>
<translation>Medida en objetos reservados; los bigotes son un error típico entre particiones. Los factores correlacionados se reparten la importancia, así que cada uno parece más débil de lo que es.</translation>
</message>
<message>
<source>Members</source>
<translation>Miembros</translation>
</message>
<message>
<source>Merged categories, as in  rock: Soft = Marl; Shale</source>
<translation>Categorías fusionadas, como en  roca: Blanda = Marga; Lutita</translation>
</message>
<message>
<source>Method</source>
<translation>Método</translation>
</message>
<message>
<source>Methods</source>
<translation>Métodos</translation>
</message>
<message>
<source>Metres in a unit of height</source>
<translation>Metros por unidad de altura</translation>
</message>
<message>
<source>Metres to the nearest feature.</source>
<translation>Metros hasta el objeto más cercano.</translation>
</message>
<message>
<source>Missing</source>
<translation>Falta</translation>
</message>
<message>
<source>Missing Python packages: {packages}.</source>
<translation>Faltan paquetes de Python: {packages}.</translation>
</message>
<message>
<source>Model</source>
<translation>Modelo</translation>
</message>
<message>
<source>Models</source>
<translation>Modelos</translation>
</message>
<message>
<source>Moderate</source>
<translation>Moderada</translation>
</message>
<message>
<source>More trees give a steadier map and never overfit, but mapping takes longer.</source>
<translation>Más árboles dan un mapa más estable y nunca sobreajustan, pero el mapa tarda más.</translation>
</message>
<message>
<source>Most cells per feature</source>
<translation>Máximo de celdas por objeto</translation>
</message>
<message>
<source>Most terms</source>
<translation>Máximo de términos</translation>
</message>
<message>
<source>Multicollinearity</source>
<translation>Multicolinealidad</translation>
</message>
<message>
<source>Multicollinearity (VIF)</source>
<translation>Multicolinealidad (VIF)</translation>
</message>
<message>
<source>Multivariate adaptive regression splines</source>
<translation>Splines de regresión adaptativos multivariantes</translation>
</message>
<message>
<source>NAMES has {names} names, but the layers have {bands} bands. Give one for each band, LAYERS first.</source>
<translation>NAMES tiene {names} nombres, pero las capas tienen {bands} bandas. Dé uno por banda, primero los de LAYERS.</translation>
</message>
<message>
<source>Name</source>
<translation>Nombre</translation>
</message>
<message>
<source>Names</source>
<translation>Nombres</translation>
</message>
<message>
<source>Needed for machine learning</source>
<translation>Necesario para el aprendizaje automático</translation>
</message>
<message>
<source>Needed for terrain, distances and statistics</source>
<translation>Necesario para terreno, distancias y estadística</translation>
</message>
<message>
<source>No Dask scheduler answers at {address} ({reason}). Check SCHEDULER, or leave it empty.</source>
<translation>Ningún planificador de Dask responde en {address} ({reason}). Compruebe SCHEDULER o déjelo vacío.</translation>
</message>
<message>
<source>No cell of {layer} has data in every band. Leave out the empty factor, or check the mask.</source>
<translation>Ninguna celda de {layer} tiene datos en todas las bandas. Quite el factor vacío o revise la máscara.</translation>
</message>
<message>
<source>No factor has a VIF above 10, so none is redundant.</source>
<translation>Ningún factor tiene un VIF mayor que 10, así que ninguno es redundante.</translation>
</message>
<message>
<source>No feature of {layer} has a place on {raster}. Check the layer's CRS, filter and selection.</source>
<translation>Ningún objeto de {layer} tiene lugar en {raster}. Compruebe el SRC, el filtro y la selección de la capa.</translation>
</message>
<message>
<source>No feature of {layer} lies on the data of {raster}. In the raster's CRS the layer spans {layer_extent}, and the raster {raster_extent}. Check the layer's CRS, and that x and y are not swapped.</source>
<translation>Ningún objeto de {layer} cae sobre datos de {raster}. En el SRC del ráster la capa abarca {layer_extent}, y el ráster {raster_extent}. Compruebe el SRC de la capa y que x e y no estén intercambiadas.</translation>
</message>
<message>
<source>No feature of {layer} meets ABSENCE. Correct it, or leave it empty.</source>
<translation>Ningún objeto de {layer} cumple ABSENCE. Corríjala o déjela vacía.</translation>
</message>
<message>
<source>No occurrence is left for training. Check VALIDATION_EXPRESSION and VALIDATION_PERCENT.</source>
<translation>No queda ninguna presencia para entrenar. Compruebe VALIDATION_EXPRESSION y VALIDATION_PERCENT.</translation>
</message>
<message>
<source>No occurrence of {layer} in the study area meets VALIDATION_EXPRESSION. Correct it.</source>
<translation>Ninguna presencia de {layer} en el área de estudio cumple VALIDATION_EXPRESSION. Corríjala.</translation>
</message>
<message>
<source>No occurrence of {layer} lies on both {raster} and the other maps. Compare maps of one area.</source>
<translation>Ninguna presencia de {layer} cae a la vez en {raster} y en los demás mapas. Compare mapas de una misma zona.</translation>
</message>
<message>
<source>No split survived pruning, so the tree is one leaf: one regression for the whole area.</source>
<translation>Ninguna división sobrevivió a la poda, así que el árbol es una hoja: una regresión para toda la zona.</translation>
</message>
<message>
<source>No stream begins, because STREAM_THRESHOLD is {given:g} km² and the largest catchment is {largest:.3g} km². Lower it, or leave it empty.</source>
<translation>No empieza ningún cauce, porque STREAM_THRESHOLD es {given:g} km² y la mayor cuenca tiene {largest:.3g} km². Redúzcalo o déjelo vacío.</translation>
</message>
<message>
<source>None of the absences in {layer} has a cell of its own in the study area. Leave them out to draw some.</source>
<translation>Ninguna ausencia de {layer} tiene celda propia en el área de estudio. Quítelas para que se sorteen.</translation>
</message>
<message>
<source>Nothing can be written in {folder} ({reason}). Choose another folder.</source>
<translation>No se puede escribir en {folder} ({reason}). Elija otra carpeta.</translation>
</message>
<message>
<source>Number of classes</source>
<translation>Número de clases</translation>
</message>
<message>
<source>Number of splits</source>
<translation>Número de divisiones</translation>
</message>
<message>
<source>Number of trees</source>
<translation>Número de árboles</translation>
</message>
<message>
<source>Observed</source>
<translation>Observado</translation>
</message>
<message>
<source>Observed over predicted occurrences</source>
<translation>Presencias observadas entre predichas</translation>
</message>
<message>
<source>Occurrence</source>
<translation>Presencia</translation>
</message>
<message>
<source>Occurrences</source>
<translation>Presencias</translation>
</message>
<message>
<source>Occurrences (%)</source>
<translation>Presencias (%)</translation>
</message>
<message>
<source>Occurrences are</source>
<translation>Son presencias</translation>
</message>
<message>
<source>Odds ratio</source>
<translation>Razón de odds</translation>
</message>
<message>
<source>Of more than 10,000 training cells, 10,000 are used. Large features give up cells first.</source>
<translation>Si hay más de 10 000 celdas de entrenamiento, se usan 10 000. Los objetos grandes ceden celdas primero.</translation>
</message>
<message>
<source>Of the chosen method. The folder has it too.</source>
<translation>Del método elegido. También está en la carpeta.</translation>
</message>
<message>
<source>Offset of the kernel</source>
<translation>Constante del núcleo</translation>
</message>
<message>
<source>On a good map the index falls from the lowest zone to the highest. It is infinite for a zone with no occurrence.</source>
<translation>En un buen mapa el índice baja de la zona más baja a la más alta. Es infinito en una zona sin presencias.</translation>
</message>
<message>
<source>One or more rasters from Classify map.</source>
<translation>Uno o más rásteres de Clasificar mapa.</translation>
</message>
<message>
<source>One or more rasters in which a higher score means more prone.</source>
<translation>Uno o más rásteres en los que una puntuación mayor significa más propenso.</translation>
</message>
<message>
<source>Only absences of {layer} lie on the data of {raster}. Check the study area.</source>
<translation>Solo las ausencias de {layer} caen sobre datos de {raster}. Revise el área de estudio.</translation>
</message>
<message>
<source>Only an evidential belief model has {output}, and this one is {method}. Skip that output.</source>
<translation>Solo un modelo de creencia evidencial tiene {output}, y este es {method}. Omita esa salida.</translation>
</message>
<message>
<source>Only nodes with more sample cells than this are split.</source>
<translation>Solo se dividen los nodos con más celdas de muestra que este número.</translation>
</message>
<message>
<source>Only the {count} nodes nearest the root are drawn.</source>
<translation>Solo se dibujan los {count} nodos más cercanos a la raíz.</translation>
</message>
<message>
<source>Open in the modeler</source>
<translation>Abrir en el modelador</translation>
</message>
<message>
<source>Open the demo area</source>
<translation>Abrir la zona de demostración</translation>
</message>
<message>
<source>Optional: faster maps from forests and boosted trees</source>
<translation>Opcional: mapas más rápidos con bosques y árboles potenciados</translation>
</message>
<message>
<source>Optional: maps made on several computers</source>
<translation>Opcional: mapas hechos en varios equipos</translation>
</message>
<message>
<source>Or run: {command}</source>
<translation>O ejecute: {command}</translation>
</message>
<message>
<source>Or select {packages} in the OSGeo4W Setup program.</source>
<translation>O seleccione {packages} en el instalador OSGeo4W.</translation>
</message>
<message>
<source>Ordered classes also get cumulative weights, for choosing a cut-off. For polygons, read the studentised contrast by feature: the textbook one counts every cell as separate evidence.</source>
<translation>Las clases ordenadas reciben además pesos acumulados, para elegir un corte. Con polígonos, lea el contraste estudentizado por objeto: el clásico cuenta cada celda como evidencia aparte.</translation>
</message>
<message>
<source>Other references</source>
<translation>Otras referencias</translation>
</message>
<message>
<source>Outside: extrapolated</source>
<translation>Fuera: extrapolado</translation>
</message>
<message>
<source>Over {splits} different splits, the AUC ran from {auc_min:.2f} to {auc_max:.2f}, with a mean of {auc_mean:.2f}.</source>
<translation>En {splits} divisiones distintas, el AUC fue de {auc_min:.2f} a {auc_max:.2f}, con una media de {auc_mean:.2f}.</translation>
</message>
<message>
<source>Pearson's correlation; for categories and directions, the canonical correlation, which has no sign.</source>
<translation>Correlación de Pearson; para categorías y direcciones, la correlación canónica, que no tiene signo.</translation>
</message>
<message>
<source>Penalty for a knot</source>
<translation>Penalización por nudo</translation>
</message>
<message>
<source>Plausibility</source>
<translation>Plausibilidad</translation>
</message>
<message>
<source>Points with the fields presence (1 or 0), feature (the inventory feature's id) and role.</source>
<translation>Puntos con los campos presence (1 o 0), feature (el id del objeto del inventario) y role.</translation>
</message>
<message>
<source>Polygons</source>
<translation>Polígonos</translation>
</message>
<message>
<source>Polygons outside which every band is no-data. Give the area that was surveyed.</source>
<translation>Polígonos fuera de los cuales todas las bandas quedan sin datos. Indique la zona que se prospectó.</translation>
</message>
<message>
<source>Polygons, such as lithology or soils, that become a categorical factor.</source>
<translation>Polígonos, como litología o suelos, que se convierten en un factor categórico.</translation>
</message>
<message>
<source>Predicted absence</source>
<translation>Ausencia predicha</translation>
</message>
<message>
<source>Predicted occurrence</source>
<translation>Presencia predicha</translation>
</message>
<message>
<source>Prediction rate</source>
<translation>Tasa de predicción</translation>
</message>
<message>
<source>Predictors tried at each split</source>
<translation>Predictores probados en cada división</translation>
</message>
<message>
<source>Prepare samples</source>
<translation>Preparar muestras</translation>
</message>
<message>
<source>Present</source>
<translation>Instalado</translation>
</message>
<message>
<source>Present ({version})</source>
<translation>Instalado ({version})</translation>
</message>
<message>
<source>Pruning</source>
<translation>Poda</translation>
</message>
<message>
<source>Python packages</source>
<translation>Paquetes de Python</translation>
</message>
<message>
<source>Python packages…</source>
<translation>Paquetes de Python…</translation>
</message>
<message>
<source>Question</source>
<translation>Pregunta</translation>
</message>
<message>
<source>R calls this mtry. If empty: the square root of the number of predictors, rounded down.</source>
<translation>R lo llama mtry. Si está vacío: la raíz cuadrada del número de predictores, redondeada a la baja.</translation>
</message>
<message>
<source>ROC and AUC</source>
<translation>ROC y AUC</translation>
</message>
<message>
<source>Radius (m)</source>
<translation>Radio (m)</translation>
</message>
<message>
<source>Radius of TPI (m)</source>
<translation>Radio del TPI (m)</translation>
</message>
<message>
<source>Radius of drainage density (m)</source>
<translation>Radio de la densidad de drenaje (m)</translation>
</message>
<message>
<source>Radius used (m)</source>
<translation>Radio usado (m)</translation>
</message>
<message>
<source>Rain gauges</source>
<translation>Pluviómetros</translation>
</message>
<message>
<source>Random folds</source>
<translation>Particiones aleatorias</translation>
</message>
<message>
<source>Random folds hold out whole features from all over the area: they tell how well the map fills gaps. Spatial folds hold out whole regions with equally many occurrences: they tell how well it would do in the next valley.</source>
<translation>Las particiones aleatorias reservan objetos enteros de toda la zona: indican lo bien que el mapa rellena huecos. Las espaciales reservan regiones enteras con igual número de presencias: indican cómo le iría en el valle vecino.</translation>
</message>
<message>
<source>Random forest</source>
<translation>Bosque aleatorio</translation>
</message>
<message>
<source>Random forest (RF)</source>
<translation>Bosque aleatorio (RF)</translation>
</message>
<message>
<source>Random seed</source>
<translation>Semilla aleatoria</translation>
</message>
<message>
<source>Rasters of measurements, such as slope, or whole stacks. A stack's bands keep their kinds.</source>
<translation>Rásteres de medidas, como la pendiente, o pilas enteras. Las bandas de una pila conservan su tipo.</translation>
</message>
<message>
<source>Rasters whose values are codes, such as lithology or land use.</source>
<translation>Rásteres cuyos valores son códigos, como la litología o el uso del suelo.</translation>
</message>
<message>
<source>Rates each class from -1 (no occurrences) to 1 (nothing but occurrences).</source>
<translation>Valora cada clase de -1 (ninguna presencia) a 1 (solo presencias).</translation>
</message>
<message>
<source>Recommended: plots in reports</source>
<translation>Recomendado: gráficos en los informes</translation>
</message>
<message>
<source>Reference raster</source>
<translation>Ráster de referencia</translation>
</message>
<message>
<source>Relative influence</source>
<translation>Influencia relativa</translation>
</message>
<message>
<source>Remove installed packages</source>
<translation>Quitar los paquetes instalados</translation>
</message>
<message>
<source>Remove the packages that were installed from this window? QGIS's own packages stay.</source>
<translation>¿Quitar los paquetes instalados desde esta ventana? Los propios de QGIS se conservan.</translation>
</message>
<message>
<source>Repeats of the folds</source>
<translation>Repeticiones de las particiones</translation>
</message>
<message>
<source>Report</source>
<translation>Informe</translation>
</message>
<message>
<source>Response curves</source>
<translation>Curvas de respuesta</translation>
</message>
<message>
<source>Rivers</source>
<translation>Ríos</translation>
</message>
<message>
<source>Rivers, faults, roads or any other vector layer.</source>
<translation>Ríos, fallas, carreteras o cualquier otra capa vectorial.</translation>
</message>
<message>
<source>Rivers, faults, roads or other layers. The distance to each becomes a factor.</source>
<translation>Ríos, fallas, carreteras u otras capas. La distancia a cada una se convierte en un factor.</translation>
</message>
<message>
<source>Roads</source>
<translation>Carreteras</translation>
</message>
<message>
<source>Run a whole study…</source>
<translation>Ejecutar un estudio completo…</translation>
</message>
<message>
<source>SPLIT=expression and VALIDATION_EXPRESSION go together. Set both, or neither.</source>
<translation>SPLIT=expression y VALIDATION_EXPRESSION van juntos. Indique ambos o ninguno.</translation>
</message>
<message>
<source>Samples</source>
<translation>Muestras</translation>
</message>
<message>
<source>Score</source>
<translation>Puntuación</translation>
</message>
<message>
<source>Scores maps on validation samples, and tests whether they differ.</source>
<translation>Evalúa mapas con muestras de validación y contrasta si difieren.</translation>
</message>
<message>
<source>Seed cell area index (SCAI)</source>
<translation>Índice de área de celdas semilla (SCAI)</translation>
</message>
<message>
<source>Semivariance</source>
<translation>Semivarianza</translation>
</message>
<message>
<source>Sensitivity</source>
<translation>Sensibilidad</translation>
</message>
<message>
<source>Set BAND to the band of {layer} that holds the heights. Its bands are: {bands}.</source>
<translation>Indique en BAND la banda de {layer} que contiene las alturas. Sus bandas son: {bands}.</translation>
</message>
<message>
<source>Settings</source>
<translation>Configuración</translation>
</message>
<message>
<source>Shape of the variogram</source>
<translation>Forma del variograma</translation>
</message>
<message>
<source>Share of the area, most prone first</source>
<translation>Proporción de superficie, de más a menos propensa</translation>
</message>
<message>
<source>Share of the occurrences</source>
<translation>Proporción de presencias</translation>
</message>
<message>
<source>Shows which factors a model relies on, and how its score responds to each.</source>
<translation>Muestra en qué factores se apoya un modelo y cómo responde su puntuación a cada uno.</translation>
</message>
<message>
<source>Slope exponent of LS</source>
<translation>Exponente de pendiente de LS</translation>
</message>
<message>
<source>Some terms cover only occurrences or only absences. A weak prior keeps the coefficients finite.</source>
<translation>Algunos términos cubren solo presencias o solo ausencias. Una distribución a priori débil mantiene finitos los coeficientes.</translation>
</message>
<message>
<source>Some values of {factors} have only occurrences or only absences, so ordinary coefficients would be infinite. A weak prior keeps them finite. To avoid it, merge rare categories or add samples.</source>
<translation>Algunos valores de {factors} tienen solo presencias o solo ausencias, así que los coeficientes ordinarios serían infinitos. Una distribución a priori débil los mantiene finitos. Para evitarlo, fusione categorías raras o añada muestras.</translation>
</message>
<message>
<source>Spatial folds</source>
<translation>Particiones espaciales</translation>
</message>
<message>
<source>Specificity</source>
<translation>Especificidad</translation>
</message>
<message>
<source>Spherical, exponential and linear variograms are fitted, and the one that best predicts each station from the others is used. The log gives it and that leave-one-out error, in the field's unit.</source>
<translation>Se ajustan variogramas esférico, exponencial y lineal, y se usa el que mejor predice cada estación a partir de las demás. El registro lo indica junto con ese error de validación cruzada, en la unidad del campo.</translation>
</message>
<message>
<source>Split</source>
<translation>División</translation>
</message>
<message>
<source>Splits in a tree</source>
<translation>Divisiones por árbol</translation>
</message>
<message>
<source>Spreads values measured at stations, such as rainfall, over the grid by ordinary kriging.</source>
<translation>Extiende por la malla valores medidos en estaciones, como la lluvia, mediante krigeado ordinario.</translation>
</message>
<message>
<source>Springs</source>
<translation>Manantiales</translation>
</message>
<message>
<source>Springs and gullies are drawn at random from two probability rasters, which are saved too. They are the best possible maps, with an AUC of about 0.88, so you can see how close a method comes.</source>
<translation>Los manantiales y las cárcavas se sortean a partir de dos rásteres de probabilidad, que también se guardan. Son los mejores mapas posibles, con un AUC de cerca de 0.88, así que puede ver cuánto se acerca cada método.</translation>
</message>
<message>
<source>Springs: {count}.</source>
<translation>Manantiales: {count}.</translation>
</message>
<message>
<source>Stack factors</source>
<translation>Apilar factores</translation>
</message>
<message>
<source>Standard deviation of their values</source>
<translation>Desviación típica de sus valores</translation>
</message>
<message>
<source>Standard error</source>
<translation>Error típico</translation>
</message>
<message>
<source>Stations</source>
<translation>Estaciones</translation>
</message>
<message>
<source>Stations of {layer} left out because “{field}” is empty: {count}.</source>
<translation>Estaciones de {layer} excluidas porque «{field}» está vacío: {count}.</translation>
</message>
<message>
<source>Stations that share a place are averaged: {count} values at {places} places.</source>
<translation>Se promedian las estaciones que coinciden: {count} valores en {places} lugares.</translation>
</message>
<message>
<source>Stations with no value are left out.</source>
<translation>Se excluyen las estaciones sin valor.</translation>
</message>
<message>
<source>Step</source>
<translation>Paso</translation>
</message>
<message>
<source>Stop</source>
<translation>Detener</translation>
</message>
<message>
<source>Stopped. Nothing was changed.</source>
<translation>Detenido. No se cambió nada.</translation>
</message>
<message>
<source>Stream threshold (km²)</source>
<translation>Umbral de cauce (km²)</translation>
</message>
<message>
<source>Streams begin where the catchment reaches {area:.3g} km².</source>
<translation>Los cauces empiezan donde la cuenca alcanza {area:.3g} km².</translation>
</message>
<message>
<source>Study area</source>
<translation>Área de estudio</translation>
</message>
<message>
<source>Success rate</source>
<translation>Tasa de éxito</translation>
</message>
<message>
<source>Support vector machine</source>
<translation>Máquina de vectores de soporte</translation>
</message>
<message>
<source>Support vector machine (SVM)</source>
<translation>Máquina de vectores de soporte (SVM)</translation>
</message>
<message>
<source>Support vectors</source>
<translation>Vectores de soporte</translation>
</message>
<message>
<source>Susceptibility</source>
<translation>Susceptibilidad</translation>
</message>
<message>
<source>Susceptibility map</source>
<translation>Mapa de susceptibilidad</translation>
</message>
<message>
<source>Susceptibility models</source>
<translation>Modelos de susceptibilidad</translation>
</message>
<message>
<source>Susceptibility study of {layer}</source>
<translation>Estudio de susceptibilidad de {layer}</translation>
</message>
<message>
<source>Switch this off to make cells with no class no-data. They are then left out of every later step.</source>
<translation>Desactívelo para dejar sin datos las celdas sin clase. Quedarán fuera de todos los pasos siguientes.</translation>
</message>
<message>
<source>Tables: fr (frequency ratio), cf (certainty factor), ebf (evidential belief), woe (weights of evidence), ioe (index of entropy). Learners: rf (random forest), lmt (logistic model tree), svm (support vector machine), brt (boosted trees), mars (regression splines), lr (logistic regression). A name such as cf-rf is a hybrid. ensemble combines the others.</source>
<translation>Tablas: fr (razón de frecuencias), cf (factor de certeza), ebf (creencia evidencial), woe (pesos de evidencia), ioe (índice de entropía). Aprendizaje: rf (bosque aleatorio), lmt (árbol de modelos logísticos), svm (máquina de vectores de soporte), brt (árboles potenciados), mars (splines de regresión), lr (regresión logística). Un nombre como cf-rf es un híbrido. ensemble combina los demás.</translation>
</message>
<message>
<source>Term</source>
<translation>Término</translation>
</message>
<message>
<source>Terms</source>
<translation>Términos</translation>
</message>
<message>
<source>Terms are no longer added once the next would raise R² by less than this.</source>
<translation>Dejan de añadirse términos cuando el siguiente elevaría R² menos que este valor.</translation>
</message>
<message>
<source>Terms that are constant in the samples, or follow from others, were left out of: {factors}.</source>
<translation>Se excluyeron términos constantes en las muestras, o que se deducen de otros, de: {factors}.</translation>
</message>
<message>
<source>Terms, with the intercept</source>
<translation>Términos, con el independiente</translation>
</message>
<message>
<source>Terrain factors</source>
<translation>Factores del terreno</translation>
</message>
<message>
<source>The AUC and the confusion measures of each map.</source>
<translation>El AUC y las medidas de confusión de cada mapa.</translation>
</message>
<message>
<source>The AUC is the chance that an occurrence scores above an absence: 0.5 is guessing, and 1 is perfect. Its error, interval and tests are DeLong's, with each feature's cells counted as one piece of evidence.</source>
<translation>El AUC es la probabilidad de que una presencia puntúe más que una ausencia: 0.5 es azar y 1 es perfecto. Su error, intervalo y contrastes son los de DeLong, contando las celdas de cada objeto como una sola evidencia.</translation>
</message>
<message>
<source>The AUC of each fold, with the mean in red; and one draw of the spatial folds, a colour each, with occurrences as dots and absences as crosses.</source>
<translation>El AUC de cada partición, con la media en rojo; y un sorteo de las particiones espaciales, cada una de un color, con las presencias como puntos y las ausencias como cruces.</translation>
</message>
<message>
<source>The AUC of every fold.</source>
<translation>El AUC de cada partición.</translation>
</message>
<message>
<source>The AUC on the validation samples, with its 95% interval, and in cross-validation on the training samples. The methods are in the order of the latter, which alone decided the choice.</source>
<translation>El AUC en las muestras de validación, con su intervalo del 95%, y en validación cruzada con las de entrenamiento. Los métodos van en el orden de esta última, que fue lo único que decidió la elección.</translation>
</message>
<message>
<source>The CRS of {layer} is in feet, but its heights are taken as metres. If they are in feet too, set Z_FACTOR to 0.3048.</source>
<translation>El SRC de {layer} está en pies, pero sus alturas se toman como metros. Si también están en pies, ponga Z_FACTOR en 0.3048.</translation>
</message>
<message>
<source>The Dask scheduler at {address} has no workers. Start some.</source>
<translation>El planificador de Dask en {address} no tiene trabajadores. Inicie algunos.</translation>
</message>
<message>
<source>The absences are those of the inventory.</source>
<translation>Las ausencias son las del inventario.</translation>
</message>
<message>
<source>The absences of {layer} lie in one region, so there can be no spatial folds. Spread them over the area.</source>
<translation>Las ausencias de {layer} están en una sola región, así que no puede haber particiones espaciales. Repártalas por la zona.</translation>
</message>
<message>
<source>The address of your own Dask cluster, as in tcp://host:8786. Its workers must see the stack under the same path. Leave it empty to work on this computer.</source>
<translation>La dirección de su propio clúster Dask, como tcp://host:8786. Sus trabajadores deben ver la pila en la misma ruta. Déjelo vacío para trabajar en este equipo.</translation>
</message>
<message>
<source>The area has coordinates in UTM zone 39N, but shows no real place.</source>
<translation>La zona tiene coordenadas del huso UTM 39N, pero no representa ningún lugar real.</translation>
</message>
<message>
<source>The area that was surveyed. Samples and maps are confined to it.</source>
<translation>La zona que se prospectó. Las muestras y los mapas se limitan a ella.</translation>
</message>
<message>
<source>The area that was surveyed. Samples, and so absences, come only from inside it.</source>
<translation>La zona que se prospectó. Las muestras, y por tanto las ausencias, salen solo de su interior.</translation>
</message>
<message>
<source>The area under each curve is in brackets. The dotted line is guessing.</source>
<translation>El área bajo cada curva va entre paréntesis. La línea de puntos es el azar.</translation>
</message>
<message>
<source>The band that holds the heights, if the raster has several and none is called elevation.</source>
<translation>La banda con las alturas, si el ráster tiene varias y ninguna se llama elevation.</translation>
</message>
<message>
<source>The bands of {layer} have no names; Save As and Merge drop them. Use the original stack, or name the bands with NAMES in Stack factors.</source>
<translation>Las bandas de {layer} no tienen nombre; Guardar como y Combinar los eliminan. Use la pila original o nombre las bandas con NAMES en Apilar factores.</translation>
</message>
<message>
<source>The blocks of the spatial split are {side:.0f} m wide.</source>
<translation>Los bloques de la división espacial miden {side:.0f} m.</translation>
</message>
<message>
<source>The catchment at which a stream begins. By default 1 km², or less on a small DEM.</source>
<translation>La cuenca a partir de la cual empieza un cauce. Por defecto 1 km², o menos en un MDE pequeño.</translation>
</message>
<message>
<source>The cells to use. Without them, all valid cells are used, or 250,000 drawn at random.</source>
<translation>Las celdas que se usan. Sin ellas se usan todas las válidas, o 250 000 tomadas al azar.</translation>
</message>
<message>
<source>The circle that a cell is compared with. It always holds the eight neighbours.</source>
<translation>El círculo con el que se compara cada celda. Siempre incluye las ocho vecinas.</translation>
</message>
<message>
<source>The class table has no classes for any of these factors: {names}.</source>
<translation>La tabla de clases no tiene clases para ninguno de estos factores: {names}.</translation>
</message>
<message>
<source>The class table's rows for {names} are passed over: no such factor is in use.</source>
<translation>Se omiten las filas de {names} de la tabla de clases: no se usa ningún factor con ese nombre.</translation>
</message>
<message>
<source>The class table, “{name}”</source>
<translation>La tabla de clases, «{name}»</translation>
</message>
<message>
<source>The classes of each factor, with their breaks.</source>
<translation>Las clases de cada factor, con sus cortes.</translation>
</message>
<message>
<source>The cluster at {address} could not do the work ({reason}). Install this version of the plugin's core, with GDAL, on the scheduler and on every worker.</source>
<translation>El clúster en {address} no pudo hacer el trabajo ({reason}). Instale esta versión del núcleo del complemento, con GDAL, en el planificador y en cada trabajador.</translation>
</message>
<message>
<source>The computer ran out of memory. Use a smaller area, larger cells or fewer samples.</source>
<translation>El equipo se quedó sin memoria. Use una zona menor, celdas mayores o menos muestras.</translation>
</message>
<message>
<source>The connection to the Dask scheduler at {address} was lost. Run again.</source>
<translation>Se perdió la conexión con el planificador de Dask en {address}. Vuelva a ejecutar.</translation>
</message>
<message>
<source>The constant in the sigmoid and polynomial kernels, which libsvm calls coef0. If empty: −1 for sigmoid, and 1 for polynomial.</source>
<translation>La constante de los núcleos sigmoide y polinómico, que libsvm llama coef0. Si está vacío: −1 para el sigmoide y 1 para el polinómico.</translation>
</message>
<message>
<source>The coordinates of {layer} ({x:g}, {y:g}) do not fit its CRS: degrees and metres are mixed up. Give it its true CRS with Assign projection.</source>
<translation>Las coordenadas de {layer} ({x:g}, {y:g}) no encajan con su SRC: se han confundido grados y metros. Dele su SRC real con Asignar proyección.</translation>
</message>
<message>
<source>The cross-validated AUC is {random:.3f} within the study area, and {spatial:.3f} on new ground.</source>
<translation>El AUC de validación cruzada es {random:.3f} dentro del área de estudio y {spatial:.3f} en terreno nuevo.</translation>
</message>
<message>
<source>The curves and the tables.</source>
<translation>Las curvas y las tablas.</translation>
</message>
<message>
<source>The description of “{name}” in {layer} is damaged. Make the stack again with Stack factors.</source>
<translation>La descripción de «{name}» en {layer} está dañada. Vuelva a crear la pila con Apilar factores.</translation>
</message>
<message>
<source>The difference between each two maps.</source>
<translation>La diferencia entre cada dos mapas.</translation>
</message>
<message>
<source>The distance is in metres, whatever the CRS, from the cell's centre to the feature itself. Features outside the reference raster count too, so do not clip the layer to the study area.</source>
<translation>La distancia se mide en metros, sea cual sea el SRC, del centro de la celda al propio objeto. También cuentan los objetos fuera del ráster de referencia, así que no recorte la capa al área de estudio.</translation>
</message>
<message>
<source>The distance to {layer} would give the answer away, since it is the inventory. Leave it out.</source>
<translation>La distancia a {layer} revelaría la respuesta, pues es el inventario. Quítela.</translation>
</message>
<message>
<source>The ensemble's weights: {weights}.</source>
<translation>Pesos del ensamble: {weights}.</translation>
</message>
<message>
<source>The estimate at each cell's centre.</source>
<translation>La estimación en el centro de cada celda.</translation>
</message>
<message>
<source>The expression {parameter} does not work on {layer}: {reason}</source>
<translation>La expresión {parameter} no funciona en {layer}: {reason}</translation>
</message>
<message>
<source>The factor's name. By default, the field's.</source>
<translation>El nombre del factor. Por defecto, el del campo.</translation>
</message>
<message>
<source>The factor's name. By default, the layer's name followed by _density.</source>
<translation>El nombre del factor. Por defecto, el de la capa seguido de _density.</translation>
</message>
<message>
<source>The factor's name. By default, the layer's name followed by _distance.</source>
<translation>El nombre del factor. Por defecto, el de la capa seguido de _distance.</translation>
</message>
<message>
<source>The factors are not independent, so read the map as a ranking, not a probability.</source>
<translation>Los factores no son independientes, así que lea el mapa como una ordenación, no como una probabilidad.</translation>
</message>
<message>
<source>The factors do not overlap: no cell has them all. Check the extents and CRSs of: {names}.</source>
<translation>Los factores no se solapan: ninguna celda los tiene todos. Compruebe la extensión y el SRC de: {names}.</translation>
</message>
<message>
<source>The factors have more than {limit} categories in all. Merge some with Classify factors.</source>
<translation>Los factores suman más de {limit} categorías. Fusione algunas con Clasificar factores.</translation>
</message>
<message>
<source>The factors were aligned to cells of {across:.3g} × {down:.3g} m. While any had a variance inflation factor above 10 (generalised after Fox and Monette 1992), the worst was dropped. That left: {names}. For the weights tables and hybrids, they were cut into at most {classes} classes by the method “{method}”; natural breaks are the exact ones of Fisher (1958).</source>
<translation>Los factores se alinearon en celdas de {across:.3g} × {down:.3g} m. Mientras alguno tuvo un factor de inflación de la varianza mayor que 10 (generalizado según Fox y Monette 1992), se descartó el peor. Quedaron: {names}. Para las tablas de pesos y los híbridos se dividieron en un máximo de {classes} clases por el método «{method}»; los cortes naturales son los exactos de Fisher (1958).</translation>
</message>
<message>
<source>The features could not be turned into cells.</source>
<translation>No se pudieron convertir los objetos en celdas.</translation>
</message>
<message>
<source>The field “{field}” of {layer}</source>
<translation>El campo «{field}» de {layer}</translation>
</message>
<message>
<source>The field “{field}” of {layer} has {count} different values, and a factor must have fewer than {limit} classes. Choose the field that names the classes, or group its values.</source>
<translation>El campo «{field}» de {layer} tiene {count} valores distintos, y un factor debe tener menos de {limit} clases. Elija el campo que nombra las clases o agrupe sus valores.</translation>
</message>
<message>
<source>The field “{field}” of {layer} holds only two values, so some features may be absences. In Prepare samples, set PRESENCE to {presence} and ABSENCE to {absence}; or set PRESENCE to true to take every feature as an occurrence.</source>
<translation>El campo «{field}» de {layer} solo tiene dos valores, así que algunos objetos pueden ser ausencias. En Preparar muestras, ponga {presence} en PRESENCE y {absence} en ABSENCE; o ponga true en PRESENCE para tomar todos los objetos como presencias.</translation>
</message>
<message>
<source>The field “{field}” of {layer} is empty in this area. Choose the field that names the classes.</source>
<translation>El campo «{field}» de {layer} está vacío en esta zona. Elija el campo que nombra las clases.</translation>
</message>
<message>
<source>The first {shown} of {count} rows.</source>
<translation>Las primeras {shown} de {count} filas.</translation>
</message>
<message>
<source>The fitted model, its settings, and the importance of the factors.</source>
<translation>El modelo ajustado, su configuración y la importancia de los factores.</translation>
</message>
<message>
<source>The fitted model. Generate map applies it to this area or to another.</source>
<translation>El modelo ajustado. Generar mapa lo aplica a esta zona o a otra.</translation>
</message>
<message>
<source>The folder also holds {methods} from an earlier study. Do not validate those with this study's samples.</source>
<translation>La carpeta contiene además {methods} de un estudio anterior. No los valide con las muestras de este estudio.</translation>
</message>
<message>
<source>The folder gets a DEM, lithology as polygons and as a raster, land use, rivers, faults, roads, rain gauges, springs with their yield in litres per second, and gullies. Springs and gullies have a date.</source>
<translation>La carpeta recibe un MDE, litología en polígonos y en ráster, usos del suelo, ríos, fallas, carreteras, pluviómetros, manantiales con su caudal en litros por segundo y cárcavas. Manantiales y cárcavas llevan fecha.</translation>
</message>
<message>
<source>The folder keeps every stack, sample, model, map and table, ready for the single algorithms.</source>
<translation>La carpeta guarda cada pila, muestra, modelo, mapa y tabla, listos para los algoritmos individuales.</translation>
</message>
<message>
<source>The folder {folder} does not exist. Create it, or choose another place for {file}.</source>
<translation>La carpeta {folder} no existe. Créela o elija otro lugar para {file}.</translation>
</message>
<message>
<source>The forest</source>
<translation>El bosque</translation>
</message>
<message>
<source>The heights of {layer} are in feet, and are turned into metres.</source>
<translation>Las alturas de {layer} están en pies y se convierten a metros.</translation>
</message>
<message>
<source>The highest zone covers {area_percent:.1f}% of the area and holds {occurrence_percent:.1f}% of the occurrences.</source>
<translation>La zona más alta cubre el {area_percent:.1f}% de la superficie y contiene el {occurrence_percent:.1f}% de las presencias.</translation>
</message>
<message>
<source>The importance and the response curves, drawn.</source>
<translation>Gráficos de la importancia y de las curvas de respuesta.</translation>
</message>
<message>
<source>The index does not fall at every step.</source>
<translation>El índice no baja en todos los pasos.</translation>
</message>
<message>
<source>The index falls at every step.</source>
<translation>El índice baja en cada paso.</translation>
</message>
<message>
<source>The index is the grey bar over the red one. It should fall from the lowest zone to the highest.</source>
<translation>El índice es la barra gris entre la roja. Debería bajar de la zona más baja a la más alta.</translation>
</message>
<message>
<source>The installation failed, and nothing was changed. Check the internet connection and the log.</source>
<translation>La instalación falló y no se cambió nada. Compruebe la conexión a internet y el registro.</translation>
</message>
<message>
<source>The kernel of the methods whose names end in svm.</source>
<translation>El núcleo de los métodos cuyo nombre acaba en svm.</translation>
</message>
<message>
<source>The last six route flow, which takes up to 60 bytes of memory for each cell.</source>
<translation>Los seis últimos encauzan el flujo, lo que ocupa hasta 60 bytes de memoria por celda.</translation>
</message>
<message>
<source>The leave-one-out error (RMSE) at the {count} stations is {rmse:.4g}.</source>
<translation>El error dejando una fuera (RMSE) en las {count} estaciones es {rmse:.4g}.</translation>
</message>
<message>
<source>The log counts every feature that is left out, with the reason.</source>
<translation>El registro cuenta cada objeto excluido, con el motivo.</translation>
</message>
<message>
<source>The machine</source>
<translation>La máquina</translation>
</message>
<message>
<source>The machine is fitted to {kept} of the {rows} training cells, thinned by feature.</source>
<translation>La máquina se ajusta a {kept} de las {rows} celdas de entrenamiento, aclaradas por objeto.</translation>
</message>
<message>
<source>The map combines the factors by the certainty factor rule. There each value is held a little short of ±1, so that one class cannot overrule all the other factors.</source>
<translation>El mapa combina los factores con la regla del factor de certeza. En él cada valor queda algo por debajo de ±1, para que una clase no anule todos los demás factores.</translation>
</message>
<message>
<source>The map is the belief after Dempster's rule has combined the factors. Generate map can also write the other three.</source>
<translation>El mapa es la creencia tras combinar los factores con la regla de Dempster. Generar mapa puede escribir también las otras tres.</translation>
</message>
<message>
<source>The map is the posterior probability. With the model or the report comes the Agterberg–Cheng test of whether the factors are independent enough to take it literally.</source>
<translation>El mapa es la probabilidad a posteriori. Con el modelo o el informe se hace la prueba de Agterberg–Cheng, que indica si los factores son lo bastante independientes para tomarla literalmente.</translation>
</message>
<message>
<source>The map is the sum of each class's frequency ratio times its factor's weight.</source>
<translation>El mapa es la suma de la razón de frecuencias de cada clase por el peso de su factor.</translation>
</message>
<message>
<source>The map of units.</source>
<translation>El mapa de unidades.</translation>
</message>
<message>
<source>The map relies most on: {names}.</source>
<translation>El mapa se apoya sobre todo en: {names}.</translation>
</message>
<message>
<source>The model file {path} does not exist. Check its path.</source>
<translation>El archivo de modelo {path} no existe. Compruebe su ruta.</translation>
</message>
<message>
<source>The model has too few absences to compare cells with, so only unseen classes are outside.</source>
<translation>El modelo tiene muy pocas ausencias con las que comparar celdas, así que solo quedan fuera las clases no vistas.</translation>
</message>
<message>
<source>The model needs the values of “{name}”, but {layer} holds classes. Use the unclassed stack.</source>
<translation>El modelo necesita los valores de «{name}», pero {layer} contiene clases. Use la pila sin clasificar.</translation>
</message>
<message>
<source>The model takes “{name}” as categories, but {layer} does not. Stack it under CATEGORICAL.</source>
<translation>El modelo toma «{name}» como categorías, pero {layer} no. Apílelo en CATEGORICAL.</translation>
</message>
<message>
<source>The model with the lowest GCV is kept.</source>
<translation>Se conserva el modelo con menor GCV.</translation>
</message>
<message>
<source>The model would be larger than {limit} MB. Use fewer trees, members or samples.</source>
<translation>El modelo superaría {limit} MB. Use menos árboles, miembros o muestras.</translation>
</message>
<message>
<source>The model's whole recipe is fitted again in each fold: weights, scaling and tuning included.</source>
<translation>Toda la receta del modelo se reajusta en cada partición, incluidos pesos, escalado y ajustes.</translation>
</message>
<message>
<source>The most terms before pruning. If empty: twice the predictors, within 20 to 200, plus 1.</source>
<translation>El máximo de términos antes de podar. Si está vacío: el doble de los predictores, entre 20 y 200, más 1.</translation>
</message>
<message>
<source>The names of other bands that hold directions in degrees, with -1 for flat ground.</source>
<translation>Los nombres de otras bandas con direcciones en grados, con -1 para el terreno llano.</translation>
</message>
<message>
<source>The names of the bands to use, with commas between them. Leave it empty to use all.</source>
<translation>Los nombres de las bandas que se usan, separados por comas. Déjelo vacío para usarlas todas.</translation>
</message>
<message>
<source>The number of splits in each tree. With 1, the factors' effects simply add up. If empty: 3 with fewer than 250 occurrences or absences, and 5 otherwise.</source>
<translation>El número de divisiones de cada árbol. Con 1, los efectos de los factores solo se suman. Si está vacío: 3 con menos de 250 presencias o ausencias, y 5 en otro caso.</translation>
</message>
<message>
<source>The number of trees is chosen on {kept} of the {rows} training cells, thinned by feature.</source>
<translation>El número de árboles se elige con {kept} de las {rows} celdas de entrenamiento, aclaradas por objeto.</translation>
</message>
<message>
<source>The occurrences span only {percent:.0f}% of the mapped area. If the rest was never surveyed, the AUC of {map}, {auc:.3f}, is too high: inside their hull it is {hull:.3f}. Give the surveyed area as MASK.</source>
<translation>Las presencias abarcan solo el {percent:.0f}% de la zona cartografiada. Si el resto nunca se prospectó, el AUC de {map}, {auc:.3f}, es demasiado alto: dentro de su envolvente es {hull:.3f}. Indique la zona prospectada en MASK.</translation>
</message>
<message>
<source>The output takes this raster's grid and CRS.</source>
<translation>La salida toma la malla y el SRC de este ráster.</translation>
</message>
<message>
<source>The output {output} would replace the input {file}. Choose another file.</source>
<translation>La salida {output} reemplazaría la entrada {file}. Elija otro archivo.</translation>
</message>
<message>
<source>The packages are in use. Restart QGIS, and remove them before you run anything.</source>
<translation>Los paquetes están en uso. Reinicie QGIS y quítelos antes de ejecutar nada.</translation>
</message>
<message>
<source>The packages are installed and ready to use.</source>
<translation>Los paquetes están instalados y listos para usar.</translation>
</message>
<message>
<source>The packages are removed. Restart QGIS before you install them again.</source>
<translation>Se quitaron los paquetes. Reinicie QGIS antes de volver a instalarlos.</translation>
</message>
<message>
<source>The plots are left out.</source>
<translation>Se omiten los gráficos.</translation>
</message>
<message>
<source>The points of each curve.</source>
<translation>Los puntos de cada curva.</translation>
</message>
<message>
<source>The power of the polynomial kernel. The other kernels ignore it.</source>
<translation>La potencia del núcleo polinómico. Los demás núcleos la ignoran.</translation>
</message>
<message>
<source>The presence field of {layer} holds “{value}”. Use 1 and 0, true and false, or yes and no.</source>
<translation>El campo presence de {layer} contiene «{value}». Use 1 y 0, true y false, o yes y no.</translation>
</message>
<message>
<source>The radius of TPI is cut to {radius:.4g} m, which is {cells} cells.</source>
<translation>El radio del TPI se reduce a {radius:.4g} m, que son {cells} celdas.</translation>
</message>
<message>
<source>The report gives each coefficient with its standard error, p-value and odds ratio. The cells of one polygon count as one piece of evidence in the errors. Each category is compared with the commonest.</source>
<translation>El informe da cada coeficiente con su error típico, valor p y razón de odds. En los errores, las celdas de un polígono cuentan como una sola evidencia. Cada categoría se compara con la más frecuente.</translation>
</message>
<message>
<source>The report has the deviance curve and each factor's relative influence.</source>
<translation>El informe incluye la curva de desvianza y la influencia relativa de cada factor.</translation>
</message>
<message>
<source>The role of every sample in {layer} is {found}, but {wanted} samples belong here.</source>
<translation>El papel de todas las muestras de {layer} es {found}, pero aquí van muestras de {wanted}.</translation>
</message>
<message>
<source>The same as QGIS</source>
<translation>El mismo que QGIS</translation>
</message>
<message>
<source>The same inputs and seed always give the same result.</source>
<translation>Las mismas entradas y la misma semilla dan siempre el mismo resultado.</translation>
</message>
<message>
<source>The samples have no absences, so the occurrences are judged against all cells.</source>
<translation>Las muestras no tienen ausencias, así que las presencias se comparan con todas las celdas.</translation>
</message>
<message>
<source>The samples lie on this stack's grid, on cells that have every factor.</source>
<translation>Las muestras están en la malla de esta pila, en celdas que tienen todos los factores.</translation>
</message>
<message>
<source>The samples' mean score, and the middle half of their scores, when one factor is set to each value. The ticks are the deciles of the samples: away from them, a curve rests on little.</source>
<translation>La puntuación media de las muestras, y la mitad central de sus puntuaciones, al fijar un factor en cada valor. Las marcas son los deciles de las muestras: lejos de ellas, la curva tiene poco apoyo.</translation>
</message>
<message>
<source>The score from which a cell counts as predicted. By default it is Youden's point on the training samples, or the map's median without them.</source>
<translation>La puntuación a partir de la cual una celda cuenta como predicha. Por defecto es el punto de Youden en las muestras de entrenamiento o, sin ellas, la mediana del mapa.</translation>
</message>
<message>
<source>The score is 1 / (1 + exp(−z)).</source>
<translation>La puntuación es 1 / (1 + exp(−z)).</translation>
</message>
<message>
<source>The score is relative: higher means more prone. A learner's runs from 0 to 1, but it is no absolute probability, since it depends on how many absences there were.</source>
<translation>La puntuación es relativa: más alta significa más propenso. La de un algoritmo de aprendizaje va de 0 a 1, pero no es una probabilidad absoluta, pues depende de cuántas ausencias hubo.</translation>
</message>
<message>
<source>The score of every valid cell.</source>
<translation>La puntuación de cada celda válida.</translation>
</message>
<message>
<source>The scores at which zones begin, such as 0.2; 0.4; 0.6; 0.8. They override the method.</source>
<translation>Las puntuaciones en que empiezan las zonas, como 0.2; 0.4; 0.6; 0.8. Tienen prioridad sobre el método.</translation>
</message>
<message>
<source>The settings were tuned on all of these samples, so any accuracy measured here would be too high. Cross-validate repeats the tuning in each fold; ROC scores the map on the validation samples.</source>
<translation>La configuración se ajustó con todas estas muestras, así que cualquier exactitud medida aquí sería demasiado alta. Validación cruzada repite el ajuste en cada partición; ROC evalúa el mapa con las muestras de validación.</translation>
</message>
<message>
<source>The shape of the boundary. rbf (radial basis function) can follow any smooth shape, and usually does best. linear is a flat plane. sigmoid and polynomial lie in between.</source>
<translation>La forma de la frontera. rbf (función de base radial) sigue cualquier forma suave y suele ser la mejor. linear es un plano. sigmoid y polynomial quedan entre ambas.</translation>
</message>
<message>
<source>The share of each tree that is added to the model. A lower rate needs more trees. If empty: 0.01, or up to 0.05 with thousands of occurrences.</source>
<translation>La fracción de cada árbol que se añade al modelo. Una tasa menor requiere más árboles. Si está vacío: 0.01, o hasta 0.05 con miles de presencias.</translation>
</message>
<message>
<source>The share of errors that a split must save for each leaf that it adds, such as 0.005. A value of 1 gives a single leaf. If empty, cross-validation chooses it.</source>
<translation>La fracción de errores que una división debe ahorrar por cada hoja que añade, como 0.005. El valor 1 da una sola hoja. Si está vacío, la elige la validación cruzada.</translation>
</message>
<message>
<source>The share of the features that is held out for validation.</source>
<translation>La proporción de objetos que se reserva para validar.</translation>
</message>
<message>
<source>The share of the samples, drawn anew each time, that a tree is grown on.</source>
<translation>La fracción de las muestras, sorteada cada vez, con la que crece un árbol.</translation>
</message>
<message>
<source>The shares of area and of occurrences in each zone, drawn.</source>
<translation>Gráfico de las proporciones de superficie y de presencias de cada zona.</translation>
</message>
<message>
<source>The side of the square in which ruggedness is measured. It must be odd.</source>
<translation>El lado del cuadrado en el que se mide la rugosidad. Debe ser impar.</translation>
</message>
<message>
<source>The springs, wells, gullies or landslides, as points, lines or polygons in any CRS.</source>
<translation>Los manantiales, pozos, cárcavas o deslizamientos, como puntos, líneas o polígonos en cualquier SRC.</translation>
</message>
<message>
<source>The stack takes this raster's grid and CRS; by default the first layer's.</source>
<translation>La pila toma la malla y el SRC de este ráster; por defecto, los de la primera capa.</translation>
</message>
<message>
<source>The stack with each class replaced by its weight.</source>
<translation>La pila con cada clase sustituida por su peso.</translation>
</message>
<message>
<source>The standard deviation among a forest's trees, an ensemble's members, or 20 refits on resampled features. For weights of evidence it is the posterior's, and for evidential belief it is Unc.</source>
<translation>La desviación típica entre los árboles de un bosque, los miembros de un ensamble o 20 reajustes con objetos remuestreados. En pesos de evidencia es la de la probabilidad a posteriori, y en creencia evidencial es Unc.</translation>
</message>
<message>
<source>The study's folder has every table as CSV, and each figure as SVG and as PNG at 300 dpi.</source>
<translation>La carpeta del estudio tiene cada tabla en CSV y cada figura en SVG y en PNG a 300 ppp.</translation>
</message>
<message>
<source>The success and prediction rate curves set occurrences against area. They need no absences, and give the AUC when the samples have none.</source>
<translation>Las curvas de éxito y de predicción comparan presencias con superficie. No necesitan ausencias y dan el AUC cuando las muestras no las tienen.</translation>
</message>
<message>
<source>The success rate is on the training samples. It shows the fit, and says nothing of prediction.</source>
<translation>La tasa de éxito usa las muestras de entrenamiento. Muestra el ajuste y no dice nada de la predicción.</translation>
</message>
<message>
<source>The support vector machine stopped short of its best fit. Try a lower COST.</source>
<translation>La máquina de vectores de soporte se detuvo antes de su mejor ajuste. Pruebe un COST menor.</translation>
</message>
<message>
<source>The table counts the training occurrences against all valid cells; absences play no part. The model goes to Generate map, or to a learner to make a hybrid.</source>
<translation>La tabla cuenta las presencias de entrenamiento frente a todas las celdas válidas; las ausencias no intervienen. El modelo va a Generar mapa, o a un algoritmo de aprendizaje para formar un híbrido.</translation>
</message>
<message>
<source>The table of each factor, with its weights drawn as bars.</source>
<translation>La tabla de cada factor, con sus pesos como barras.</translation>
</message>
<message>
<source>The table, and the correlation matrix as a picture.</source>
<translation>La tabla, y la matriz de correlaciones como imagen.</translation>
</message>
<message>
<source>The terms are in order of importance.</source>
<translation>Los términos van por orden de importancia.</translation>
</message>
<message>
<source>The terms marked as separating tell some occurrences from the absences without error, so ordinary coefficients would be infinite. A weak prior pulls all slopes a little towards 0. Trust the signs of the marked terms, but not their sizes.</source>
<translation>Los términos marcados como separadores distinguen sin error algunas presencias de las ausencias, así que los coeficientes ordinarios serían infinitos. Una distribución a priori débil acerca un poco a 0 todas las pendientes. Confíe en el signo de los términos marcados, pero no en su magnitud.</translation>
</message>
<message>
<source>The terrain factors to derive. One that you give as a layer is not derived again.</source>
<translation>Los factores del terreno que derivar. El que aporte como capa no se vuelve a derivar.</translation>
</message>
<message>
<source>The text is longer than {limit} characters.</source>
<translation>El texto tiene más de {limit} caracteres.</translation>
</message>
<message>
<source>The text or number that names each class.</source>
<translation>El texto o número que da nombre a cada clase.</translation>
</message>
<message>
<source>The training samples from Prepare samples, or your own layer. A field called presence tells occurrences (1) from absences (0); without one, every feature is an occurrence.</source>
<translation>Las muestras de entrenamiento de Preparar muestras, o su propia capa. Un campo llamado presence distingue presencias (1) de ausencias (0); sin él, todo objeto es una presencia.</translation>
</message>
<message>
<source>The tree</source>
<translation>El árbol</translation>
</message>
<message>
<source>The tree has {leaves} leaves.</source>
<translation>El árbol tiene {leaves} hojas.</translation>
</message>
<message>
<source>The trees</source>
<translation>Los árboles</translation>
</message>
<message>
<source>The trees predict held-out samples no better than a constant does. Do not rely on this model.</source>
<translation>Los árboles no predicen las muestras reservadas mejor que una constante. No confíe en este modelo.</translation>
</message>
<message>
<source>The uncertainty is the standard deviation among {count} refits on resampled features.</source>
<translation>La incertidumbre es la desviación típica entre {count} reajustes con objetos remuestreados.</translation>
</message>
<message>
<source>The unit is km per km², whatever the CRS. A cell with no line in its circle gets 0. Lines outside the reference raster count too, so do not clip the layer to the study area.</source>
<translation>La unidad es km por km², sea cual sea el SRC. Una celda sin líneas en su círculo recibe 0. También cuentan las líneas fuera del ráster de referencia, así que no recorte la capa al área de estudio.</translation>
</message>
<message>
<source>The validation AUC of each split and draw of absences, with the mean in red.</source>
<translation>El AUC de validación de cada división y sorteo de ausencias, con la media en rojo.</translation>
</message>
<message>
<source>The validation samples from Prepare samples, or your own layer. The model must not have seen them.</source>
<translation>Las muestras de validación de Preparar muestras, o su propia capa. El modelo no debe haberlas visto.</translation>
</message>
<message>
<source>The values of “{name}” fill only {found} of the {wanted} classes.</source>
<translation>Los valores de «{name}» solo llenan {found} de las {wanted} clases.</translation>
</message>
<message>
<source>The variogram is linear, with a nugget of {nugget:.4g} and a slope of {slope:.4g} per km.</source>
<translation>El variograma es lineal, con pepita {nugget:.4g} y pendiente {slope:.4g} por km.</translation>
</message>
<message>
<source>The variogram is {shape}, with nugget {nugget:.4g}, sill {sill:.4g} and range {range:.0f} m.</source>
<translation>El variograma es {shape}, con pepita {nugget:.4g}, meseta {sill:.4g} y alcance {range:.0f} m.</translation>
</message>
<message>
<source>The variogram, and each station against its estimate from the others.</source>
<translation>El variograma, y cada estación frente a su estimación a partir de las demás.</translation>
</message>
<message>
<source>The weights come from these same samples, so the standard errors and p-values are too small.</source>
<translation>Los pesos proceden de estas mismas muestras, así que los errores típicos y los valores p son demasiado pequeños.</translation>
</message>
<message>
<source>The weights table has no classes for {names}, so the hybrid cannot use them.</source>
<translation>La tabla de pesos no tiene clases para {names}, así que el híbrido no puede usarlos.</translation>
</message>
<message>
<source>The whole study in one file.</source>
<translation>Todo el estudio en un archivo.</translation>
</message>
<message>
<source>The zones of {method}, with their shares of the area, and the occurrences.</source>
<translation>Las zonas de {method}, con su proporción de superficie, y las presencias.</translation>
</message>
<message>
<source>The {rows} cells come from {features} features. The standard errors are clustered by feature.</source>
<translation>Las {rows} celdas proceden de {features} objetos. Los errores típicos se agrupan por objeto.</translation>
</message>
<message>
<source>There are fewer where the values allow no more.</source>
<translation>Habrá menos si los valores no permiten más.</translation>
</message>
<message>
<source>There are only enough features for {count} folds.</source>
<translation>Solo hay objetos suficientes para {count} particiones.</translation>
</message>
<message>
<source>There are too few features for folds, so the machine is neither tuned nor calibrated.</source>
<translation>Hay muy pocos objetos para hacer particiones, así que la máquina no se ajusta ni se calibra.</translation>
</message>
<message>
<source>There are too few features to choose the number of trees by folds, so {trees} are used.</source>
<translation>Hay muy pocos objetos para elegir el número de árboles por particiones, así que se usan {trees}.</translation>
</message>
<message>
<source>There are too few features to hold any out, so the accuracy is unknown.</source>
<translation>Hay muy pocos objetos para reservar alguno, así que se desconoce la exactitud.</translation>
</message>
<message>
<source>There are too few features to tune the tree, so it keeps to simple defaults.</source>
<translation>Hay muy pocos objetos para ajustar el árbol, así que usa valores sencillos por defecto.</translation>
</message>
<message>
<source>There are {count} factors, and the limit is {limit}. Leave some out.</source>
<translation>Hay {count} factores y el límite es {limit}. Quite algunos.</translation>
</message>
<message>
<source>There is no sign that the factors depend on one another.</source>
<translation>No hay indicios de que los factores dependan entre sí.</translation>
</message>
<message>
<source>There is nothing to stack. Give at least one raster under LAYERS or CATEGORICAL.</source>
<translation>No hay nada que apilar. Indique al menos un ráster en LAYERS o CATEGORICAL.</translation>
</message>
<message>
<source>There is room for only {count} of the {wanted} absences.</source>
<translation>Solo caben {count} de las {wanted} ausencias.</translation>
</message>
<message>
<source>These are training samples, so the figures show the fit, not how well the map predicts.</source>
<translation>Son muestras de entrenamiento, así que las cifras muestran el ajuste, no lo bien que predice el mapa.</translation>
</message>
<message>
<source>These data do not show that the map is better than guessing. Do not rely on it.</source>
<translation>Estos datos no demuestran que el mapa sea mejor que el azar. No confíe en él.</translation>
</message>
<message>
<source>These factors are constant or repeat the others: {names}. Without them, no VIF is above 10.</source>
<translation>Estos factores son constantes o repiten a los demás: {names}. Sin ellos, ningún VIF supera 10.</translation>
</message>
<message>
<source>These figures are from {folds} folds of whole features, with any weights refitted in each.</source>
<translation>Estas cifras proceden de {folds} particiones de objetos enteros, reajustando los pesos en cada una.</translation>
</message>
<message>
<source>These figures are out of bag for a plain forest on points. For polygons and hybrids that would flatter the model, so they then come from folds of whole features.</source>
<translation>Estas cifras son fuera de bolsa para un bosque simple con puntos. Con polígonos e híbridos eso favorecería al modelo, así que proceden de particiones de objetos enteros.</translation>
</message>
<message>
<source>These figures are out of bag: each sample is scored by the trees that did not see it.</source>
<translation>Estas cifras son fuera de bolsa: cada muestra la puntúan los árboles que no la vieron.</translation>
</message>
<message>
<source>These figures belong to the least-squares fit of 0 and 1, by which the terms are chosen.</source>
<translation>Estas cifras corresponden al ajuste por mínimos cuadrados de 0 y 1, con el que se eligen los términos.</translation>
</message>
<message>
<source>They are left out of the study area.</source>
<translation>Quedan fuera del área de estudio.</translation>
</message>
<message>
<source>They form the class {label}.</source>
<translation>Forman la clase {label}.</translation>
</message>
<message>
<source>They give the success rate, and each map's threshold at Youden's point.</source>
<translation>Dan la tasa de éxito y el umbral de cada mapa en el punto de Youden.</translation>
</message>
<message>
<source>They tell how well the model fills gaps in this area. For new ground, use Cross-validate.</source>
<translation>Indican lo bien que el modelo rellena huecos en esta zona. Para terreno nuevo, use Validación cruzada.</translation>
</message>
<message>
<source>This is a hybrid. In place of each factor's value, the learner sees its class's weight by: {method}.</source>
<translation>Es un híbrido. En lugar del valor de cada factor, el algoritmo ve el peso de su clase según: {method}.</translation>
</message>
<message>
<source>This needs the Python package {package}, which is missing or unusable ({reason}). {remedy}</source>
<translation>Esto necesita el paquete de Python {package}, que falta o no funciona ({reason}). {remedy}</translation>
</message>
<message>
<source>This needs {package} {oldest} or later, and this QGIS has {found}. Install a newer QGIS.</source>
<translation>Esto necesita {package} {oldest} o posterior, y este QGIS tiene {found}. Instale un QGIS más reciente.</translation>
</message>
<message>
<source>Threads</source>
<translation>Hilos</translation>
</message>
<message>
<source>Threshold</source>
<translation>Umbral</translation>
</message>
<message>
<source>Tied with it, as far as the validation samples can tell: {methods}.</source>
<translation>Empatados con él, hasta donde permiten ver las muestras de validación: {methods}.</translation>
</message>
<message>
<source>To choose your own classes, type breaks and groups; or run this once, edit the class table's bounds and labels, and give the table back.</source>
<translation>Para elegir sus propias clases, escriba cortes y grupos; o ejecútelo una vez, edite los límites y las etiquetas de la tabla de clases y vuelva a introducirla.</translation>
</message>
<message>
<source>Tolerance</source>
<translation>Tolerancia</translation>
</message>
<message>
<source>Tolerance and VIF</source>
<translation>Tolerancia y VIF</translation>
</message>
<message>
<source>Tolerance is the share of a factor's variance that the others cannot explain, and the VIF is its inverse. A VIF above 10 is the usual reason to drop a factor: drop one at a time, and run again.</source>
<translation>La tolerancia es la parte de la varianza de un factor que los demás no explican, y el VIF es su inversa. Un VIF mayor que 10 es el motivo habitual para descartar un factor: quítelos de uno en uno y repita.</translation>
</message>
<message>
<source>Trained on {samples}.</source>
<translation>Entrenado con {samples}.</translation>
</message>
<message>
<source>Training</source>
<translation>Entrenamiento</translation>
</message>
<message>
<source>Training samples</source>
<translation>Muestras de entrenamiento</translation>
</message>
<message>
<source>Training: {samples}.</source>
<translation>Entrenamiento: {samples}.</translation>
</message>
<message>
<source>Trains MARS, which finds where each factor's effect bends, and gives an equation that you can print.</source>
<translation>Entrena MARS, que encuentra dónde cambia el efecto de cada factor y da una ecuación publicable.</translation>
</message>
<message>
<source>Trains a decision tree that has a logistic regression in each leaf.</source>
<translation>Entrena un árbol de decisión con una regresión logística en cada hoja.</translation>
</message>
<message>
<source>Trains a logistic regression, the simple baseline that other learners should beat.</source>
<translation>Entrena una regresión logística, la referencia sencilla que los demás algoritmos deberían superar.</translation>
</message>
<message>
<source>Trains a random forest: many decision trees, each grown on its own random draw of the samples. It needs no tuning, and is a sound first choice.</source>
<translation>Entrena un bosque aleatorio: muchos árboles de decisión, cada uno con su propio sorteo de las muestras. No requiere ajustes y es una buena primera opción.</translation>
</message>
<message>
<source>Trains a support vector machine, which looks for the widest margin between occurrences and absences. The factors are put on a common scale first.</source>
<translation>Entrena una máquina de vectores de soporte, que busca el margen más amplio entre presencias y ausencias. Antes se llevan los factores a una escala común.</translation>
</message>
<message>
<source>Trains boosted regression trees: many small trees, each correcting a little of the error of those before it.</source>
<translation>Entrena árboles de regresión potenciados: muchos árboles pequeños, cada uno de los cuales corrige un poco el error de los anteriores.</translation>
</message>
<message>
<source>Tree complexity</source>
<translation>Complejidad del árbol</translation>
</message>
<message>
<source>Trees</source>
<translation>Árboles</translation>
</message>
<message>
<source>True probability of a gully</source>
<translation>Probabilidad real de cárcava</translation>
</message>
<message>
<source>True probability of a spring</source>
<translation>Probabilidad real de manantial</translation>
</message>
<message>
<source>Tuning</source>
<translation>Ajuste</translation>
</message>
<message>
<source>Turns a map of polygons, such as geology, soils or land use, into a categorical factor.</source>
<translation>Convierte un mapa de polígonos, como geología, suelos o usos del suelo, en un factor categórico.</translation>
</message>
<message>
<source>Turns an inventory into training and validation samples, with absences.</source>
<translation>Convierte un inventario en muestras de entrenamiento y de validación, con ausencias.</translation>
</message>
<message>
<source>Two factors of {layer} are called “{name}”. Name each with NAMES in Stack factors.</source>
<translation>Dos factores de {layer} se llaman «{name}». Nombre cada uno con NAMES en Apilar factores.</translation>
</message>
<message>
<source>Two or more .smodel files.</source>
<translation>Dos o más archivos .smodel.</translation>
</message>
<message>
<source>Uncertainty</source>
<translation>Incertidumbre</translation>
</message>
<message>
<source>Undeclared no-data value</source>
<translation>Valor sin datos no declarado</translation>
</message>
<message>
<source>VRM_WINDOW is {window}, but a window needs a middle cell. Give an odd number.</source>
<translation>VRM_WINDOW es {window}, pero una ventana necesita una celda central. Dé un número impar.</translation>
</message>
<message>
<source>Validation</source>
<translation>Validación</translation>
</message>
<message>
<source>Validation expression</source>
<translation>Expresión de validación</translation>
</message>
<message>
<source>Validation samples</source>
<translation>Muestras de validación</translation>
</message>
<message>
<source>Validation share (%)</source>
<translation>Proporción de validación (%)</translation>
</message>
<message>
<source>Validation: {samples}.</source>
<translation>Validación: {samples}.</translation>
</message>
<message>
<source>Value field</source>
<translation>Campo de valores</translation>
</message>
<message>
<source>Very high</source>
<translation>Muy alta</translation>
</message>
<message>
<source>Very low</source>
<translation>Muy baja</translation>
</message>
<message>
<source>WEIGHTS must be the model of a weights table, such as Frequency ratio, but this one is {method}.</source>
<translation>WEIGHTS debe ser el modelo de una tabla de pesos, como Razón de frecuencias, pero este es {method}.</translation>
</message>
<message>
<source>Weighted stack</source>
<translation>Pila ponderada</translation>
</message>
<message>
<source>Weights each factor by how unevenly its classes hold the occurrences.</source>
<translation>Pondera cada factor según lo desigual que es el reparto de presencias entre sus clases.</translation>
</message>
<message>
<source>Weights model, for a hybrid</source>
<translation>Modelo de pesos, para un híbrido</translation>
</message>
<message>
<source>Weights of evidence</source>
<translation>Pesos de evidencia</translation>
</message>
<message>
<source>Weights of the factors</source>
<translation>Pesos de los factores</translation>
</message>
<message>
<source>Weights table</source>
<translation>Tabla de pesos</translation>
</message>
<message>
<source>Weights tables</source>
<translation>Tablas de pesos</translation>
</message>
<message>
<source>What GCV charges for a knot; more gives fewer terms. If empty: 2 for degree 1 and 3 otherwise, as in R's earth, but more where features have several cells each, since those are not independent evidence.</source>
<translation>Lo que el GCV cobra por un nudo; más da menos términos. Si está vacío: 2 para grado 1 y 3 en otro caso, como en earth de R, pero más si los objetos tienen varias celdas, pues no son evidencia independiente.</translation>
</message>
<message>
<source>What the map is called in tables. By default it is the method, such as cf-rf.</source>
<translation>Cómo se llama el mapa en las tablas. Por defecto es el método, como cf-rf.</translation>
</message>
<message>
<source>Where Holm's p is 0.05 or more, these samples cannot tell the two maps apart.</source>
<translation>Si la p de Holm es 0.05 o más, estas muestras no distinguen los dos mapas.</translation>
</message>
<message>
<source>Where everything is kept.</source>
<translation>Dónde se guarda todo.</translation>
</message>
<message>
<source>Where the rasters and GeoPackages are written.</source>
<translation>Dónde se escriben los rásteres y los GeoPackage.</translation>
</message>
<message>
<source>Whole features were split at random.</source>
<translation>Los objetos enteros se dividieron al azar.</translation>
</message>
<message>
<source>Whole features were split by an expression.</source>
<translation>Los objetos enteros se dividieron según una expresión.</translation>
</message>
<message>
<source>Whole features were split by spatial blocks.</source>
<translation>Los objetos enteros se dividieron por bloques espaciales.</translation>
</message>
<message>
<source>Whole study</source>
<translation>Estudio completo</translation>
</message>
<message>
<source>Window of VRM (cells)</source>
<translation>Ventana del VRM (celdas)</translation>
</message>
<message>
<source>With so few occurrences the AUC depends much on luck. Set SPLITS to 10 or more to see how much.</source>
<translation>Con tan pocas presencias el AUC depende mucho del azar. Ponga SPLITS en 10 o más para ver cuánto.</translation>
</message>
<message>
<source>With whole regions held out, the AUC was {auc_spatial_cv:.2f}. That is the better guide to new ground.</source>
<translation>Reservando regiones enteras, el AUC fue {auc_spatial_cv:.2f}. Esa es la mejor guía para terreno nuevo.</translation>
</message>
<message>
<source>Worse on the validation samples: {methods}.</source>
<translation>Peores en las muestras de validación: {methods}.</translation>
</message>
<message>
<source>Zone</source>
<translation>Zona</translation>
</message>
<message>
<source>Zone table</source>
<translation>Tabla de zonas</translation>
</message>
<message>
<source>Zones</source>
<translation>Zonas</translation>
</message>
<message>
<source>automatic</source>
<translation>automático</translation>
</message>
<message>
<source>catchment_area: the m² that drain through the cell, its own included.</source>
<translation>catchment_area: los m² que drenan por la celda, incluida ella misma.</translation>
</message>
<message>
<source>chosen</source>
<translation>elegido</translation>
</message>
<message>
<source>constant or redundant</source>
<translation>constante o redundante</translation>
</message>
<message>
<source>convergence: from -100 in a pit, through 0 on a plane, to 100 on a peak.</source>
<translation>convergence: de -100 en un hoyo, pasando por 0 en un plano, a 100 en una cima.</translation>
</message>
<message>
<source>curvature: positive where convex. plan_curvature: positive where flow spreads. profile_curvature: negative where convex, so that flow speeds up. All three are in 1/(100 m), as in ArcGIS. The first is the second less the third, so a linear model needs only two of them.</source>
<translation>curvature: positiva si es convexa. plan_curvature: positiva donde el flujo diverge. profile_curvature: negativa si es convexa, donde el flujo acelera. Las tres están en 1/(100 m), como en ArcGIS. La primera es la segunda menos la tercera, así que un modelo lineal solo necesita dos.</translation>
</message>
<message>
<source>elevation: metres. slope: degrees. aspect: degrees clockwise from north, and -1 on level ground.</source>
<translation>elevation: metros. slope: grados. aspect: grados en sentido horario desde el norte, y -1 en terreno llano.</translation>
</message>
<message>
<source>exponential</source>
<translation>exponencial</translation>
</message>
<message>
<source>km east</source>
<translation>km al este</translation>
</message>
<message>
<source>km north</source>
<translation>km al norte</translation>
</message>
<message>
<source>m in LS = (a / 22.13)^m × (sin slope / 0.0896)^n, where a is the catchment area per metre of width.</source>
<translation>m en LS = (a / 22.13)^m × (sen pendiente / 0.0896)^n, donde a es el área de cuenca por metro de anchura.</translation>
</message>
<message>
<source>mfd shares a cell's water among all of its lower neighbours, which suits hillsides. d8 sends it all the steepest way. Streams always follow d8.</source>
<translation>mfd reparte el agua de una celda entre todas sus vecinas más bajas, lo que conviene en laderas. d8 la envía toda por la máxima pendiente. Los cauces siguen siempre d8.</translation>
</message>
<message>
<source>n in the formula of LS.</source>
<translation>n en la fórmula de LS.</translation>
</message>
<message>
<source>natural: the breaks with the least variance within classes (Fisher–Jenks). quantile: equally many cells in each. equal: equal widths. geometric: widths that grow or shrink by one ratio. stddev: one standard deviation wide. manual: only the breaks that you give.</source>
<translation>natural: los cortes con menor varianza dentro de las clases (Fisher–Jenks). quantile: igual número de celdas en cada una. equal: anchuras iguales. geometric: anchuras que crecen o menguan en una razón fija. stddev: una desviación típica de ancho. manual: solo los cortes que indique.</translation>
</message>
<message>
<source>p is from DeLong's paired test against the chosen method. From 0.05 up, they are tied.</source>
<translation>p procede de la prueba pareada de DeLong frente al método elegido. Desde 0.05, hay empate.</translation>
</message>
<message>
<source>random: whole features at random. spatial: whole blocks of ground, a harder test. expression: the features that meet the validation expression.</source>
<translation>random: objetos enteros al azar. spatial: bloques enteros de terreno, una prueba más exigente. expression: los objetos que cumplen la expresión de validación.</translation>
</message>
<message>
<source>reference</source>
<translation>referencia</translation>
</message>
<message>
<source>separating</source>
<translation>separador</translation>
</message>
<message>
<source>spherical</source>
<translation>esférico</translation>
</message>
<message>
<source>stream_distance: metres to the nearest stream of the DEM. drainage_density: km of stream per km².</source>
<translation>stream_distance: metros hasta el cauce más cercano del MDE. drainage_density: km de cauce por km².</translation>
</message>
<message>
<source>the stack</source>
<translation>la pila</translation>
</message>
<message>
<source>tied</source>
<translation>empatado</translation>
</message>
<message>
<source>tpi (topographic position): metres above the surroundings; positive on ridges, negative in valleys.</source>
<translation>tpi (posición topográfica): metros sobre el entorno; positivo en crestas y negativo en valles.</translation>
</message>
<message>
<source>tri (terrain ruggedness): metres, 0 or more. vrm (vector ruggedness): from 0 on any plane to 1.</source>
<translation>tri (rugosidad del terreno): metros, 0 o más. vrm (rugosidad vectorial): de 0 en cualquier plano a 1.</translation>
</message>
<message>
<source>twi (wetness index): higher is wetter. ls (slope length and steepness): higher erodes more. Neither has a unit. spi (stream power): metres; higher has more power.</source>
<translation>twi (índice de humedad): más alto, más húmedo. ls (longitud e inclinación de ladera): más alto, más erosión. Ninguno tiene unidad. spi (potencia de la corriente): metros; más alto, más potencia.</translation>
</message>
<message>
<source>{area_percent:.1f}% of the area is unlike any training sample, so the scores there are extrapolated.</source>
<translation>El {area_percent:.1f}% de la superficie no se parece a ninguna muestra de entrenamiento, así que allí las puntuaciones son extrapoladas.</translation>
</message>
<message>
<source>{count} cells ({percent:.3g}%) have a class of “{name}” that training never saw. It counts as neutral.</source>
<translation>{count} celdas ({percent:.3g}%) tienen una clase de «{name}» no vista en el entrenamiento. Cuenta como neutra.</translation>
</message>
<message>
<source>{count} cells are left out by MAX_CELLS.</source>
<translation>MAX_CELLS excluye {count} celdas.</translation>
</message>
<message>
<source>{count} cells have every factor.</source>
<translation>{count} celdas tienen todos los factores.</translation>
</message>
<message>
<source>{count} cells were mapped with {method}.</source>
<translation>Se cartografiaron {count} celdas con {method}.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: their role is {found}. Remove that field to use them.</source>
<translation>Se excluyen {count} objetos de {layer}: su papel es {found}. Quite ese campo para usarlos.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they are marked neither as occurrences nor as absences.</source>
<translation>Se excluyen {count} objetos de {layer}: no están marcados como presencias ni como ausencias.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they have no geometry, or no place in the raster's CRS.</source>
<translation>Se excluyen {count} objetos de {layer}: no tienen geometría o no tienen lugar en el SRC del ráster.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they lie on no-data, or outside the study area.</source>
<translation>Se excluyen {count} objetos de {layer}: están en celdas sin datos o fuera del área de estudio.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they lie outside the raster.</source>
<translation>Se excluyen {count} objetos de {layer}: están fuera del ráster.</translation>
</message>
<message>
<source>{count} features of {layer} share their cell with another feature, and count as one sample with it.</source>
<translation>{count} objetos de {layer} comparten celda con otro, y cuentan con él como una sola muestra.</translation>
</message>
<message>
<source>{count} of {total}</source>
<translation>{count} de {total}</translation>
</message>
<message>
<source>{count} samples of {layer} are left out: not every map has data there.</source>
<translation>Se excluyen {count} muestras de {layer}: no todos los mapas tienen datos allí.</translation>
</message>
<message>
<source>{count} stations are too few to fit a variogram, which takes {needed}. A linear one is used.</source>
<translation>{count} estaciones son pocas para ajustar un variograma, que requiere {needed}. Se usa uno lineal.</translation>
</message>
<message>
<source>{count} validation cells are training cells too, so the figures are too high.</source>
<translation>{count} celdas de validación son también de entrenamiento, así que las cifras son demasiado altas.</translation>
</message>
<message>
<source>{file} cannot be replaced ({reason}). Close it in QGIS and in other programs, and run again.</source>
<translation>No se puede reemplazar {file} ({reason}). Ciérrelo en QGIS y en otros programas y vuelva a ejecutar.</translation>
</message>
<message>
<source>{file} cannot be written. Check that the disk has room and that the folder is not read-only.</source>
<translation>No se puede escribir {file}. Compruebe que hay espacio en el disco y que la carpeta no es de solo lectura.</translation>
</message>
<message>
<source>{file} has no known table format. Use .gpkg, .csv or .xlsx.</source>
<translation>{file} no tiene un formato de tabla conocido. Use .gpkg, .csv o .xlsx.</translation>
</message>
<message>
<source>{file} is not a model, or it was cut short or edited ({reason}). Choose a .smodel file as this plugin wrote it, or train the model again.</source>
<translation>{file} no es un modelo, o está truncado o editado ({reason}). Elija un archivo .smodel tal como lo escribió este complemento, o vuelva a entrenar el modelo.</translation>
</message>
<message>
<source>{file} must be a GeoTIFF (.tif): other formats lose the bands' names and classes.</source>
<translation>{file} debe ser un GeoTIFF (.tif): otros formatos pierden los nombres y las clases de las bandas.</translation>
</message>
<message>
<source>{file} was made by a newer Susceptibility Mapper. Update the plugin.</source>
<translation>{file} se creó con un Susceptibility Mapper más reciente. Actualice el complemento.</translation>
</message>
<message>
<source>{first} and {second} are the same file, {file}. Give each output its own.</source>
<translation>{first} y {second} son el mismo archivo, {file}. Dé a cada salida el suyo.</translation>
</message>
<message>
<source>{language} (model-translated)</source>
<translation>{language} (traducido por un modelo)</translation>
</message>
<message>
<source>{layer} cannot be aligned, because it or the reference has no CRS and their grids differ. Give both a CRS with Assign projection.</source>
<translation>No se puede alinear {layer}, porque él o la referencia no tiene SRC y sus mallas difieren. Dé un SRC a ambos con Asignar proyección.</translation>
</message>
<message>
<source>{layer} cannot be brought onto the reference's grid. Check both CRSs.</source>
<translation>No se puede llevar {layer} a la malla de referencia. Compruebe ambos SRC.</translation>
</message>
<message>
<source>{layer} cannot be opened for {parameter}. Check that it exists and is the right type of layer.</source>
<translation>No se puede abrir {layer} para {parameter}. Compruebe que existe y que es del tipo de capa correcto.</translation>
</message>
<message>
<source>{layer} cannot be read. Check that the file exists, is whole and is a raster.</source>
<translation>No se puede leer {layer}. Compruebe que el archivo existe, está completo y es un ráster.</translation>
</message>
<message>
<source>{layer} cannot be the study area: that must be polygons.</source>
<translation>{layer} no puede ser el área de estudio: esta debe ser de polígonos.</translation>
</message>
<message>
<source>{layer} gives more than {limit} sample cells. Set MAX_CELLS or lower RATIO in Prepare samples, or use larger cells.</source>
<translation>{layer} da más de {limit} celdas de muestra. Fije MAX_CELLS o reduzca RATIO en Preparar muestras, o use celdas mayores.</translation>
</message>
<message>
<source>{layer} has more than {limit} cells. Clip it, or use larger cells.</source>
<translation>{layer} tiene más de {limit} celdas. Recórtelo o use celdas mayores.</translation>
</message>
<message>
<source>{layer} has more than {limit} features. Filter it, or clip it to the study area.</source>
<translation>{layer} tiene más de {limit} objetos. Fíltrela o recórtela al área de estudio.</translation>
</message>
<message>
<source>{layer} has no CRS. It is taken to have the raster's.</source>
<translation>{layer} no tiene SRC. Se supone que tiene el del ráster.</translation>
</message>
<message>
<source>{layer} has no CRS. It lies exactly on the reference's grid, so it is used.</source>
<translation>{layer} no tiene SRC. Coincide exactamente con la malla de referencia, así que se usa.</translation>
</message>
<message>
<source>{layer} has no CRS. Its cells are taken to be in metres.</source>
<translation>{layer} no tiene SRC. Se supone que sus celdas están en metros.</translation>
</message>
<message>
<source>{layer} has no absences, so {count} are drawn at random. Prepare samples gives more control.</source>
<translation>{layer} no tiene ausencias, así que se sortean {count}. Preparar muestras da más control.</translation>
</message>
<message>
<source>{layer} has no cell left for absences. Lower BUFFER, enlarge the study area, or give ABSENCE.</source>
<translation>A {layer} no le queda ninguna celda para ausencias. Reduzca BUFFER, amplíe el área de estudio o indique ABSENCE.</translation>
</message>
<message>
<source>{layer} has no factor called {missing}. Needed: {needed}. Found: {found}. Check the spelling, or add or rename bands with Stack factors.</source>
<translation>{layer} no tiene ningún factor llamado {missing}. Se necesitan: {needed}. Hay: {found}. Revise la ortografía, o añada o renombre bandas con Apilar factores.</translation>
</message>
<message>
<source>{layer} has no field called “{field}”. Its fields are: {fields}.</source>
<translation>{layer} no tiene ningún campo llamado «{field}». Sus campos son: {fields}.</translation>
</message>
<message>
<source>{layer} has no lines, so it has no line density. For points, use Distance to features.</source>
<translation>{layer} no tiene líneas, así que no tiene densidad de líneas. Para puntos, use Distancia a objetos.</translation>
</message>
<message>
<source>{layer} has no occurrences. Check its filter and selection, its presence field, and PRESENCE.</source>
<translation>{layer} no tiene presencias. Compruebe su filtro y selección, su campo presence y PRESENCE.</translation>
</message>
<message>
<source>{layer} has no polygons. For points or lines, use Distance to features.</source>
<translation>{layer} no tiene polígonos. Para puntos o líneas, use Distancia a objetos.</translation>
</message>
<message>
<source>{layer} has {cells:.0f} million cells, and routing its flow would take {size:.1f} GB of memory. This computer can route {most:.0f} million. Clip the DEM to the basin, use larger cells, or leave {factors} out of DERIVE: the other factors have no limit.</source>
<translation>{layer} tiene {cells:.0f} millones de celdas, y encauzar su flujo requeriría {size:.1f} GB de memoria. Este equipo puede encauzar {most:.0f} millones. Recorte el MDE a la cuenca, use celdas mayores o quite {factors} de DERIVE: los demás factores no tienen límite.</translation>
</message>
<message>
<source>{layer} has {count} bands, but a map has one. Choose the output of Generate map or Classify map.</source>
<translation>{layer} tiene {count} bandas, pero un mapa tiene una. Elija la salida de Generar mapa o de Clasificar mapa.</translation>
</message>
<message>
<source>{layer} holds classes, not heights. Give the DEM itself.</source>
<translation>{layer} contiene clases, no alturas. Indique el propio MDE.</translation>
</message>
<message>
<source>{layer} holds scores, not zones. Run Classify map first.</source>
<translation>{layer} contiene puntuaciones, no zonas. Ejecute antes Clasificar mapa.</translation>
</message>
<message>
<source>{layer} holds {value}, which usually means no data, but does not declare it so. Set NODATA in Stack factors or Terrain factors: {value} to leave those cells out, or none to keep them.</source>
<translation>{layer} contiene {value}, que suele significar sin datos, pero no lo declara. Fije NODATA en Apilar factores o Factores del terreno: {value} para excluir esas celdas, o none para conservarlas.</translation>
</message>
<message>
<source>{layer} is a table with no geometry. Add it with Layer ▸ Add Layer ▸ Add Delimited Text Layer, and choose its X and Y fields and its CRS there.</source>
<translation>{layer} es una tabla sin geometría. Añádala con Capa ▸ Añadir capa ▸ Añadir capa de texto delimitado, y elija allí sus campos X e Y y su SRC.</translation>
</message>
<message>
<source>{layer} is not a raster file, so its values cannot be read. Export it as a GeoTIFF first.</source>
<translation>{layer} no es un archivo ráster, así que no se pueden leer sus valores. Expórtelo antes como GeoTIFF.</translation>
</message>
<message>
<source>{layer} leaves no occurrence for validation. Raise VALIDATION_PERCENT, or add occurrences.</source>
<translation>{layer} no deja ninguna presencia para validar. Aumente VALIDATION_PERCENT o añada presencias.</translation>
</message>
<message>
<source>{map} has an AUC of {auc:.3f} on {features} occurrence features (95% interval {ci_low:.3f} to {ci_high:.3f}).</source>
<translation>{map} tiene un AUC de {auc:.3f} con {features} objetos de presencia (intervalo del 95%: de {ci_low:.3f} a {ci_high:.3f}).</translation>
</message>
<message>
<source>{occurrences} occurrence cells from {features} features, and {absences} absence cells</source>
<translation>{occurrences} celdas de presencia de {features} objetos, y {absences} celdas de ausencia</translation>
</message>
<message>
<source>{parameter} is {radius:g} m, but the cells are {cell:.3g} m wide. Give the radius in metres, whatever the CRS, and make it half a cell at least.</source>
<translation>{parameter} es {radius:g} m, pero las celdas miden {cell:.3g} m. Dé el radio en metros, sea cual sea el SRC, y que sea al menos media celda.</translation>
</message>
<message>
<source>{parameter} is {value:g}, but must be from {low:g} to {high:g}.</source>
<translation>{parameter} vale {value:g}, pero debe estar entre {low:g} y {high:g}.</translation>
</message>
<message>
<source>{parameter} needs a layer.</source>
<translation>{parameter} necesita una capa.</translation>
</message>
<message>
<source>{parameter} needs exactly one value.</source>
<translation>{parameter} necesita exactamente un valor.</translation>
</message>
<message>
<source>{parameter} takes one of: {options}.</source>
<translation>{parameter} admite una de estas opciones: {options}.</translation>
</message>
<message>
<source>{parameter}, line {number}</source>
<translation>{parameter}, línea {number}</translation>
</message>
<message>
<source>{path} is a folder. Give the name of a file.</source>
<translation>{path} es una carpeta. Indique el nombre de un archivo.</translation>
</message>
<message>
<source>{place}: give from 1 to {limit} breaks.</source>
<translation>{place}: indique de 1 a {limit} cortes.</translation>
</message>
<message>
<source>{place}: {value:g} is a lower bound or an upper bound, but not both. Change the two together.</source>
<translation>{place}: {value:g} es límite inferior o superior, pero no ambos. Cambie los dos a la vez.</translation>
</message>
<message>
<source>{place}: “{name}” already holds classes. Merge categories with GROUPS, or use the raw factor.</source>
<translation>{place}: «{name}» ya contiene clases. Fusione categorías con GROUPS o use el factor original.</translation>
</message>
<message>
<source>{place}: “{name}” holds no original categories. Stack it under CATEGORICAL, or use BREAKS.</source>
<translation>{place}: «{name}» no contiene categorías originales. Apílelo en CATEGORICAL o use BREAKS.</translation>
</message>
<message>
<source>{place}: “{name}” is listed twice. Keep one line.</source>
<translation>{place}: «{name}» aparece dos veces. Deje una línea.</translation>
</message>
<message>
<source>{place}: “{text}” does not start with a factor's name and a colon. The factors are: {names}.</source>
<translation>{place}: «{text}» no empieza por el nombre de un factor y dos puntos. Los factores son: {names}.</translation>
</message>
<message>
<source>{place}: “{text}” is not a number. Write numbers as in 0.5; 12; 1500.</source>
<translation>{place}: «{text}» no es un número. Escriba los números así: 0.5; 12; 1500.</translation>
</message>
<message>
<source>{place}: “{text}” may mean {first} or {second}. Write a point for decimals, nothing between thousands, and a semicolon between numbers.</source>
<translation>{place}: «{text}» puede significar {first} o {second}. Escriba un punto para los decimales, nada entre los miles y punto y coma entre números.</translation>
</message>
<message>
<source>{raster} spans so much of the globe that distances near its edges may be {error:.0f}% too long.</source>
<translation>{raster} abarca tanto del globo que las distancias cerca de sus bordes pueden ser un {error:.0f}% demasiado largas.</translation>
</message>
<message>
<source>{value} is not a possible value of {setting}. See the parameter's help.</source>
<translation>{value} no es un valor posible de {setting}. Consulte la ayuda del parámetro.</translation>
</message>
<message>
<source>{version} is too old. Install a newer QGIS.</source>
<translation>{version} es demasiado antigua. Instale un QGIS más reciente.</translation>
</message>
<message>
<source>“{category}” of “{name}” is in two groups. Keep it in one.</source>
<translation>«{category}» de «{name}» está en dos grupos. Déjela en uno.</translation>
</message>
<message>
<source>“{name}” has more than {limit} categories. If it is a measurement, stack it under LAYERS.</source>
<translation>«{name}» tiene más de {limit} categorías. Si es una medida, apílelo en LAYERS.</translation>
</message>
<message>
<source>“{name}” has no category “{category}”. Its categories are: {categories}.</source>
<translation>«{name}» no tiene la categoría «{category}». Sus categorías son: {categories}.</translation>
</message>
<message>
<source>“{name}” has no data on {percent:.3g}% of the area, which a map will leave blank.</source>
<translation>«{name}» no tiene datos en el {percent:.3g}% de la superficie, que el mapa dejará en blanco.</translation>
</message>
<message>
<source>“{name}” holds a few whole numbers, which are taken as classes.</source>
<translation>«{name}» contiene unos pocos números enteros, que se toman como clases.</translation>
</message>
<message>
<source>“{name}” holds only {count} whole numbers, and is taken as a measurement. If they are codes, give it under CATEGORICAL.</source>
<translation>«{name}» solo contiene {count} números enteros y se toma como una medida. Si son códigos, indíquelo en CATEGORICAL.</translation>
</message>
<message>
<source>“{name}” in {layer} has category codes of {limit} or more, which a stack cannot tell apart. Renumber them with Reclassify by table.</source>
<translation>«{name}» en {layer} tiene códigos de categoría de {limit} o más, que una pila no puede distinguir. Renumérelos con Reclasificar por tabla.</translation>
</message>
<message>
<source>“{name}” in {layer} has more than {limit} different values, so it cannot be categories. If it is a measurement, stack it under LAYERS and class it with Classify factors.</source>
<translation>«{name}» en {layer} tiene más de {limit} valores distintos, así que no pueden ser categorías. Si es una medida, apílelo en LAYERS y clasifíquelo con Clasificar factores.</translation>
</message>
<message>
<source>“{name}” in {layer} has no data on the reference's grid and inside the study area. Check its CRS.</source>
<translation>«{name}» en {layer} no tiene datos en la malla de referencia dentro del área de estudio. Compruebe su SRC.</translation>
</message>
<message>
<source>“{name}” in {layer} is not classed. Run Classify factors first. If its values are category codes, stack it under CATEGORICAL in Stack factors.</source>
<translation>«{name}» en {layer} no está clasificado. Ejecute antes Clasificar factores. Si sus valores son códigos de categoría, apílelo en CATEGORICAL con Apilar factores.</translation>
</message>
<message>
<source>“{name}” in {layer} is taken as classes, but holds fractions. If it is a measurement, stack it under LAYERS and class it with Classify factors. If it holds classes, resample it by nearest neighbour.</source>
<translation>«{name}» en {layer} se toma como clases, pero contiene decimales. Si es una medida, apílelo en LAYERS y clasifíquelo con Clasificar factores. Si contiene clases, remuestréelo por vecino más próximo.</translation>
</message>
<message>
<source>“{name}” in {layer} was classed with other breaks than the model's. Use the unclassed stack: the model then applies its own.</source>
<translation>«{name}» en {layer} se clasificó con cortes distintos de los del modelo. Use la pila sin clasificar: el modelo aplicará los suyos.</translation>
</message>
<message>
<source>“{name}” in {layer} was merged into other groups than the model's. Use the unmerged stack.</source>
<translation>«{name}» en {layer} se fusionó en grupos distintos de los del modelo. Use la pila sin fusionar.</translation>
</message>
<message>
<source>“{name}” is resampled ({method}).</source>
<translation>«{name}» se remuestrea ({method}).</translation>
</message>
<message>
<source>“{name}” is taken as a direction in degrees.</source>
<translation>«{name}» se toma como una dirección en grados.</translation>
</message>
<message>
<source>“{value}” is not a choice of {parameter}. The choices are: {options}.</source>
<translation>«{value}» no es una opción de {parameter}. Las opciones son: {options}.</translation>
</message>
</context>
</TS>
