<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
<name>SusceptibilityMapper</name>
<message>
<source>0.3048 for heights in feet. By default, heights are in metres unless the DEM says feet.</source>
<translation type="unfinished" />
</message>
<message>
<source>1 Factors</source>
<translation type="unfinished" />
</message>
<message>
<source>1 where a cell resembles the training samples, and 0 where the model is extrapolating.</source>
<translation type="unfinished" />
</message>
<message>
<source>1 − specificity</source>
<translation type="unfinished" />
</message>
<message>
<source>2 Samples</source>
<translation type="unfinished" />
</message>
<message>
<source>3 Weights</source>
<translation type="unfinished" />
</message>
<message>
<source>4 Train</source>
<translation type="unfinished" />
</message>
<message>
<source>5 Map</source>
<translation type="unfinished" />
</message>
<message>
<source>6 Validate</source>
<translation type="unfinished" />
</message>
<message>
<source>7 Workflows</source>
<translation type="unfinished" />
</message>
<message>
<source>8 Published studies</source>
<translation type="unfinished" />
</message>
<message>
<source>95% from</source>
<translation type="unfinished" />
</message>
<message>
<source>95% to</source>
<translation type="unfinished" />
</message>
<message>
<source>A .smodel file from a weights table, a learner or an ensemble.</source>
<translation type="unfinished" />
</message>
<message>
<source>A GeoTIFF or a virtual raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>A categorical raster with labels.</source>
<translation type="unfinished" />
</message>
<message>
<source>A category in square brackets counts as 1 where it is found, and as 0 elsewhere.</source>
<translation type="unfinished" />
</message>
<message>
<source>A cell's score is the mean over the trees. The report has the error, the confusion matrix, and each factor's importance by shuffling and by Gini impurity.</source>
<translation type="unfinished" />
</message>
<message>
<source>A class holds its lower bound. The shares are of the cells that have every factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>A class table from an earlier run. Change a bound in both of its rows, or add and delete rows. Categories that you give one label are merged. Typed breaks and groups override it.</source>
<translation type="unfinished" />
</message>
<message>
<source>A count was 0, so a pseudo-count stands in for it. The sign is sound, but not the size.</source>
<translation type="unfinished" />
</message>
<message>
<source>A factor that follows exactly from others is left out. If a category has only occurrences or only absences, a weak prior keeps the coefficients finite. The log tells of both.</source>
<translation type="unfinished" />
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>A higher gamma lets the boundary bend more sharply. The linear kernel has none. If empty, it is searched for.</source>
<translation type="unfinished" />
</message>
<message>
<source>A layer that is already on the grid passes through untouched. Otherwise measurements are interpolated, or averaged if the new cells are larger; categories and directions are never blended. A band named like aspect is recognised as a direction, and one with category names as categories.</source>
<translation type="unfinished" />
</message>
<message>
<source>A learner needs both occurrences and absences to train on. Add more samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>A line for each factor whose breaks you choose. The others follow the method. Sectors of aspect wrap around north unless 0 is a break.</source>
<translation type="unfinished" />
</message>
<message>
<source>A line for each group of categories to merge: the factor, the group's name, and the labels or codes.</source>
<translation type="unfinished" />
</message>
<message>
<source>A map and a legend of each classed factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>A map from Generate map, or any raster of scores.</source>
<translation type="unfinished" />
</message>
<message>
<source>A model from one of the weights tables makes this a hybrid: the learner then sees each class's weight in place of the factor's value. The table supplies the method and the classes; the weights are worked out again from the training samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>A name for each band, measured factors first, with commas between. By default a band keeps its own name, or takes its file's. Models match factors by these names.</source>
<translation type="unfinished" />
</message>
<message>
<source>A raster with a named band for each factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each class of each factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each method.</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each pair of factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each zone of each map.</source>
<translation type="unfinished" />
</message>
<message>
<source>A spatial split needs occurrences in at least two places. Choose the random split.</source>
<translation type="unfinished" />
</message>
<message>
<source>A stack from Classify factors, or one of categories.</source>
<translation type="unfinished" />
</message>
<message>
<source>A stack with a named band for each factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>A stack with every factor of every model. An unclassed one suits them all.</source>
<translation type="unfinished" />
</message>
<message>
<source>A stack with the model's factors, under the same names. Other bands are passed over.</source>
<translation type="unfinished" />
</message>
<message>
<source>A study needs a DEM, or at least one raster under LAYERS or CATEGORICAL.</source>
<translation type="unfinished" />
</message>
<message>
<source>A value that means no data although the file does not declare it, such as -9999. Enter none if such values are real measurements.</source>
<translation type="unfinished" />
</message>
<message>
<source>A zone holds its lower bound. A posterior from weights of evidence is cut on its log-odds, since nearly all of its values lie close to 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC by area</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC inside the hull</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC lost by shuffling</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC of the first map</source>
<translation type="unfinished" />
</message>
<message>
<source>Above 1, a class is favourable. The map is the sum of the ratios.</source>
<translation type="unfinished" />
</message>
<message>
<source>Above 1, the split and the draw of absences are made again, and every method refitted, to show how much the AUC depends on luck. Use 10 or more with a small inventory.</source>
<translation type="unfinished" />
</message>
<message>
<source>Absence</source>
<translation type="unfinished" />
</message>
<message>
<source>Absences are</source>
<translation type="unfinished" />
</message>
<message>
<source>Absences are drawn further than this from every occurrence cell. A wide buffer flatters the AUC.</source>
<translation type="unfinished" />
</message>
<message>
<source>Absences per occurrence</source>
<translation type="unfinished" />
</message>
<message>
<source>Absences were drawn at random from the cells with no occurrence.</source>
<translation type="unfinished" />
</message>
<message>
<source>Accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Adaptive regression splines (MARS)</source>
<translation type="unfinished" />
</message>
<message>
<source>Against</source>
<translation type="unfinished" />
</message>
<message>
<source>Agterberg–Cheng statistic</source>
<translation type="unfinished" />
</message>
<message>
<source>Agterberg–Cheng test: the posterior predicts {expected:.1f} occurrences where there are {observed} (ratio {ratio:.2f}, z = {z:.2f}, p = {p:.2g}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Aligns rasters to one grid, as a stack with a named band for each factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>All of {layer} lies outside {raster}. If that is unexpected, check the layer's CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>All samples</source>
<translation type="unfinished" />
</message>
<message>
<source>An ensemble needs from 2 to {limit} models.</source>
<translation type="unfinished" />
</message>
<message>
<source>An expression such as "yield" &lt; 11. A feature that meets neither is left out. If the inventory has no absences, they are drawn at random.</source>
<translation type="unfinished" />
</message>
<message>
<source>An expression such as "yield" &gt;= 11. By default a field called presence decides, and without one every feature is an occurrence.</source>
<translation type="unfinished" />
</message>
<message>
<source>An odds ratio says how many times the odds of an occurrence grow when the factor rises by the step shown, or in a category against the reference, with the other factors unchanged.</source>
<translation type="unfinished" />
</message>
<message>
<source>Applies any model to every cell, in the area where it was trained or in another.</source>
<translation type="unfinished" />
</message>
<message>
<source>Area</source>
<translation type="unfinished" />
</message>
<message>
<source>Area (km²)</source>
<translation type="unfinished" />
</message>
<message>
<source>Area exponent of LS</source>
<translation type="unfinished" />
</message>
<message>
<source>Area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>As in Elith's gbm.step, the number of trees is the one with the lowest deviance in 10 folds of whole features. If the learning rate proves too fast or too slow for the samples, it is changed, and the log says so.</source>
<translation type="unfinished" />
</message>
<message>
<source>Aspect becomes flat and eight directions. Categories keep their codes and labels. A class holds its lower bound.</source>
<translation type="unfinished" />
</message>
<message>
<source>At a learning rate of {old:g}, held-out deviance fell too slowly. Trying {new:g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>At a learning rate of {old:g}, held-out deviance rose within a few trees. Trying {new:g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bag fraction</source>
<translation type="unfinished" />
</message>
<message>
<source>Band</source>
<translation type="unfinished" />
</message>
<message>
<source>Belief and disbelief added up to more than 1, so both were scaled down.</source>
<translation type="unfinished" />
</message>
<message>
<source>Best gamma</source>
<translation type="unfinished" />
</message>
<message>
<source>Better on the validation samples: {methods}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Boosted regression trees</source>
<translation type="unfinished" />
</message>
<message>
<source>Boosted regression trees (BRT)</source>
<translation type="unfinished" />
</message>
<message>
<source>Boosting rounds</source>
<translation type="unfinished" />
</message>
<message>
<source>Boosting rounds at each node</source>
<translation type="unfinished" />
</message>
<message>
<source>Both results side by side, and a map of the spatial folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>Buffer around occurrences (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>By default, a thirtieth of the DEM's shorter side.</source>
<translation type="unfinished" />
</message>
<message>
<source>C/s by feature</source>
<translation type="unfinished" />
</message>
<message>
<source>CIRCULAR names “{name}”, which is no band of LAYERS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Calibration: log-odds at the boundary</source>
<translation type="unfinished" />
</message>
<message>
<source>Calibration: slope</source>
<translation type="unfinished" />
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation type="unfinished" />
</message>
<message>
<source>Categorical factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Categories</source>
<translation type="unfinished" />
</message>
<message>
<source>Categories and directions get the generalised VIF, scaled so that the same limit applies.</source>
<translation type="unfinished" />
</message>
<message>
<source>Categories from polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells along each side</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells are 30 m wide. Above 2600, the area stays 78 km wide and the cells get smaller.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells in no polygon of {layer} with a value of “{field}”: {count} ({share:.1f}% of the area).</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells in no polygon, or in one with an empty field, form the class (unmapped), so the study area does not shrink. The log counts them. Cells with no data in the reference raster stay so.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells needed to split a node</source>
<translation type="unfinished" />
</message>
<message>
<source>Certainty factor</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose the field that names the units of the geological map (UNITS_FIELD).</source>
<translation type="unfinished" />
</message>
<message>
<source>Chosen method</source>
<translation type="unfinished" />
</message>
<message>
<source>Chosen: {trees} trees</source>
<translation type="unfinished" />
</message>
<message>
<source>Class</source>
<translation type="unfinished" />
</message>
<message>
<source>Class breaks</source>
<translation type="unfinished" />
</message>
<message>
<source>Class field</source>
<translation type="unfinished" />
</message>
<message>
<source>Class table</source>
<translation type="unfinished" />
</message>
<message>
<source>Classed factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Classed stack</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes from 1, the least prone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes of “{field}”: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Classify factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Classify map</source>
<translation type="unfinished" />
</message>
<message>
<source>Coefficient</source>
<translation type="unfinished" />
</message>
<message>
<source>Coefficients</source>
<translation type="unfinished" />
</message>
<message>
<source>Combines any models into one, which is often better than the best of them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Comparison of the methods</source>
<translation type="unfinished" />
</message>
<message>
<source>Comparisons</source>
<translation type="unfinished" />
</message>
<message>
<source>Correlations</source>
<translation type="unfinished" />
</message>
<message>
<source>Cost (C)</source>
<translation type="unfinished" />
</message>
<message>
<source>Cost and gamma are chosen by a grid search in folds of whole features, unless you give them. The report shows the search. Scores are calibrated on held-out samples to run from 0 to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cost and gamma are chosen on {kept} of the {rows} training cells, thinned by feature.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cost of a leaf</source>
<translation type="unfinished" />
</message>
<message>
<source>Counted from {occurrences} occurrence cells of {layer}, among {cells} valid cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validate</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validating: {methods}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validation</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validation chose {title}. On {features} occurrences that it had never seen, its AUC is {auc:.2f} (95% interval {ci_low:.2f} to {ci_high:.2f}), where 0.5 is guessing and 1 is perfect.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validation on the training samples chose {method}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cumulative weights of the classes up to each cut-off. The contrast is greatest in size after {label}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Curves</source>
<translation type="unfinished" />
</message>
<message>
<source>Cut-off after</source>
<translation type="unfinished" />
</message>
<message>
<source>Cuts a map into zones from very low to very high, and measures their areas.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cuts each factor into the classes that the weights tables need.</source>
<translation type="unfinished" />
</message>
<message>
<source>Degree of interaction</source>
<translation type="unfinished" />
</message>
<message>
<source>Degree of the polynomial</source>
<translation type="unfinished" />
</message>
<message>
<source>Degrees of freedom</source>
<translation type="unfinished" />
</message>
<message>
<source>Demo area</source>
<translation type="unfinished" />
</message>
<message>
<source>Derives up to sixteen factors from a DEM, as one stack with named bands.</source>
<translation type="unfinished" />
</message>
<message>
<source>Deviance</source>
<translation type="unfinished" />
</message>
<message>
<source>Deviance without factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Difference in AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>Directions</source>
<translation type="unfinished" />
</message>
<message>
<source>Disbelief</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance (km)</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance to</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance to features</source>
<translation type="unfinished" />
</message>
<message>
<source>Divides each class's share of the occurrences by its share of the area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Divides each zone's share of the area by its share of the validation occurrences.</source>
<translation type="unfinished" />
</message>
<message>
<source>Do the maps differ?</source>
<translation type="unfinished" />
</message>
<message>
<source>Drainage density is measured within {radius:.0f} m of each cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>Dropped as redundant: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each branch refines its parent's regression by LogitBoost. Cross-validation chooses the number of boosting rounds and the size of the tree. With few samples the tree is often a single leaf, which means that one regression does as well as any split. The report draws the tree and gives each leaf's equation.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each cell takes the class of the polygon that holds its centre. Where polygons overlap, the smaller one wins. The field's values become the labels, and whole numbers are kept as the codes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each class's bounds, label and share of the cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each line is a node, with its training cells. A leaf's equation is below.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each method was cross-validated on the training samples in {folds} random and {folds} spatial folds (Brenning 2012) of whole features, with its weights, scaling and tuning fitted again in each. The one with the highest mean of the two AUCs was chosen. All were then scored once on the validation samples. Intervals and tests are those of DeLong et al. (1988), with each feature as one cluster (Obuchowski 1997). The zones were checked with the seed cell area index (Süzen and Doyuran 2004), and extrapolation after Meyer and Pebesma (2021).</source>
<translation type="unfinished" />
</message>
<message>
<source>Each model is fitted again to the training samples. Its out-of-fold scores put it on a common scale and decide its weight. The result maps, cross-validates and explains like any other model.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each model's weight, and its cross-validated AUC.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each round adjusts one coefficient of a node. If empty, cross-validation chooses the number.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each sample is a point at the centre of a cell. A feature smaller than a cell gets the cell that it lies in. All the cells of one feature go to the same side, because neighbouring cells on both sides would make any map look good.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each setting was scored by its mean AUC in {folds} folds of whole features, on {rows} cells. Small differences are chance, so the usual values are kept unless others do clearly better.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each tree is grown on its own draw of {draws} of the {rows} training cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each zone's bounds and area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Edited class table</source>
<translation type="unfinished" />
</message>
<message>
<source>Elevation</source>
<translation type="unfinished" />
</message>
<message>
<source>Elevation (DEM)</source>
<translation type="unfinished" />
</message>
<message>
<source>Ensemble</source>
<translation type="unfinished" />
</message>
<message>
<source>Equation</source>
<translation type="unfinished" />
</message>
<message>
<source>Equations of the leaves</source>
<translation type="unfinished" />
</message>
<message>
<source>Error</source>
<translation type="unfinished" />
</message>
<message>
<source>Error at a score of 0.5</source>
<translation type="unfinished" />
</message>
<message>
<source>Errors on held-out features, with occurrences and absences counting equally. The lowest is kept.</source>
<translation type="unfinished" />
</message>
<message>
<source>Estimated from the other stations</source>
<translation type="unfinished" />
</message>
<message>
<source>Estimates how well a model predicts, both within the study area and on new ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every cell of the study area is an occurrence, so no class can be told from another.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every factor is used.</source>
<translation type="unfinished" />
</message>
<message>
<source>Evidential belief</source>
<translation type="unfinished" />
</message>
<message>
<source>Explain a model</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor stack</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors are matched by name, and categories by label. A model that uses classes applies its own breaks to an unclassed stack. A category that training never saw counts as neutral.</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors that are correlated share their importance, so each looks weaker than it is.</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors to use</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors tried at each split</source>
<translation type="unfinished" />
</message>
<message>
<source>Faults</source>
<translation type="unfinished" />
</message>
<message>
<source>Faults, lineaments, rivers or roads. Polygons count by their outlines.</source>
<translation type="unfinished" />
</message>
<message>
<source>Features</source>
<translation type="unfinished" />
</message>
<message>
<source>Features of {layer} left out because they have no geometry, or no place in this CRS: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fewer than 15 stations are too few to fit a variogram, so a linear one is used and the log says so. Stations outside the reference raster count too. Stations at one place are averaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fewest samples in a leaf</source>
<translation type="unfinished" />
</message>
<message>
<source>Field that names its units</source>
<translation type="unfinished" />
</message>
<message>
<source>Finds factors that merely repeat the others.</source>
<translation type="unfinished" />
</message>
<message>
<source>Flow routing</source>
<translation type="unfinished" />
</message>
<message>
<source>Folder</source>
<translation type="unfinished" />
</message>
<message>
<source>Folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Folds need at least two occurrence features and two absences. Add more samples to the training data.</source>
<translation type="unfinished" />
</message>
<message>
<source>For an evidential belief model only.</source>
<translation type="unfinished" />
</message>
<message>
<source>For each factor, the AUC that is lost on held-out samples when its values are shuffled.</source>
<translation type="unfinished" />
</message>
<message>
<source>For the forest and the boosted trees. By default the forest has 500, and boosting finds its own.</source>
<translation type="unfinished" />
</message>
<message>
<source>For the split by expression: the validation features, such as "date" &gt;= '2020-01-01'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Frequency ratio</source>
<translation type="unfinished" />
</message>
<message>
<source>From 2 to 3000 points.</source>
<translation type="unfinished" />
</message>
<message>
<source>From {count} cells. With several degrees of freedom, the VIF is the generalised one to the power of one over their number. A constant factor has none.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gamma</source>
<translation type="unfinished" />
</message>
<message>
<source>Generalised R²</source>
<translation type="unfinished" />
</message>
<message>
<source>Generate map</source>
<translation type="unfinished" />
</message>
<message>
<source>Geological map</source>
<translation type="unfinished" />
</message>
<message>
<source>Gini importance</source>
<translation type="unfinished" />
</message>
<message>
<source>Gini importance is measured on the training samples, and favours factors with many distinct values, even useless ones. Where the two measures of importance disagree, trust shuffling.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives each cell its distance to the nearest point, line or polygon.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives each cell the length of line per area in a circle round it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives each class's belief, disbelief, uncertainty and plausibility.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives each class's weights W+ and W-, their contrast, and the studentised contrast.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives the terrain factors, and the grid. Without it, the first of the other rasters gives the grid.</source>
<translation type="unfinished" />
</message>
<message>
<source>Goes from an inventory and a DEM to a validated map and a report.</source>
<translation type="unfinished" />
</message>
<message>
<source>Grid search</source>
<translation type="unfinished" />
</message>
<message>
<source>Gullies</source>
<translation type="unfinished" />
</message>
<message>
<source>Gullies: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>HTML files</source>
<translation type="unfinished" />
</message>
<message>
<source>Held out</source>
<translation type="unfinished" />
</message>
<message>
<source>Held-out AUC. The chosen setting has a frame.</source>
<translation type="unfinished" />
</message>
<message>
<source>Held-out deviance</source>
<translation type="unfinished" />
</message>
<message>
<source>Held-out deviance explained</source>
<translation type="unfinished" />
</message>
<message>
<source>High</source>
<translation type="unfinished" />
</message>
<message>
<source>Highest</source>
<translation type="unfinished" />
</message>
<message>
<source>Hillshade</source>
<translation type="unfinished" />
</message>
<message>
<source>Holm's p</source>
<translation type="unfinished" />
</message>
<message>
<source>How dearly a misplaced sample counts. A higher cost follows the samples more closely. If empty, it is searched for.</source>
<translation type="unfinished" />
</message>
<message>
<source>How many absences are drawn for each occurrence cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>How many factors one term may combine. With 1, the factors' effects simply add up.</source>
<translation type="unfinished" />
</message>
<message>
<source>How many processor cores to use; 0 means all. The result does not depend on it.</source>
<translation type="unfinished" />
</message>
<message>
<source>How many times the folds are drawn. More repeats give a steadier mean.</source>
<translation type="unfinished" />
</message>
<message>
<source>How to repeat this study</source>
<translation type="unfinished" />
</message>
<message>
<source>How well does the map fill gaps in this area?</source>
<translation type="unfinished" />
</message>
<message>
<source>How well would it do in the next valley?</source>
<translation type="unfinished" />
</message>
<message>
<source>If empty, it is chosen by cross-validation. If given, there is no search, and the learning rate is used as it is.</source>
<translation type="unfinished" />
</message>
<message>
<source>If only part of the DEM was surveyed, give that part as the study area. Otherwise ground that nobody looked at counts as free of occurrences, and the map seems better than it is.</source>
<translation type="unfinished" />
</message>
<message>
<source>Importance ({method})</source>
<translation type="unfinished" />
</message>
<message>
<source>Importance is the AUC that is lost on held-out features when a factor is shuffled, with the model refitted in each fold. A response curve is the samples' mean score when the factor is set to each value in turn. Both describe the model, and neither proves a cause.</source>
<translation type="unfinished" />
</message>
<message>
<source>Importance of the factors</source>
<translation type="unfinished" />
</message>
<message>
<source>In QGIS, choose Plugins ▸ Susceptibility Mapper ▸ Python packages.</source>
<translation type="unfinished" />
</message>
<message>
<source>In metres, whatever the CRS. By default, a thirtieth of the reference raster's shorter side. To apply a model to another area, use the same radius in both.</source>
<translation type="unfinished" />
</message>
<message>
<source>Index of entropy</source>
<translation type="unfinished" />
</message>
<message>
<source>Inside</source>
<translation type="unfinished" />
</message>
<message>
<source>Inside a polygon, give the distance to its edge instead of 0. Use it for geological contacts.</source>
<translation type="unfinished" />
</message>
<message>
<source>Install</source>
<translation type="unfinished" />
</message>
<message>
<source>Install downloads the ticked packages with pip, and puts them in your QGIS profile. It needs no administrator, and changes none of QGIS's own packages.</source>
<translation type="unfinished" />
</message>
<message>
<source>Installing. You can close this window and go on working.</source>
<translation type="unfinished" />
</message>
<message>
<source>Intercept</source>
<translation type="unfinished" />
</message>
<message>
<source>Into how many parts the features are divided, each held out in turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Inventory</source>
<translation type="unfinished" />
</message>
<message>
<source>It adds terms that are straight on one side of a knot and zero on the other, and products of them. It then removes terms by generalised cross-validation (GCV). A logistic fit to the remaining terms gives scores from 0 to 1. The report has the equation, GCV and the factors left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>It derives the factors, drops those that are redundant, draws the samples, and fits each method. The best is chosen by cross-validation on the training samples alone. Only then is every method scored, once, on the validation samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>It should cover the catchments above the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Its AUC on the validation samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Kappa</source>
<translation type="unfinished" />
</message>
<message>
<source>Keep gaps as a class</source>
<translation type="unfinished" />
</message>
<message>
<source>Kernel</source>
<translation type="unfinished" />
</message>
<message>
<source>Kilometres of line per km².</source>
<translation type="unfinished" />
</message>
<message>
<source>Kriged surface</source>
<translation type="unfinished" />
</message>
<message>
<source>Kriging</source>
<translation type="unfinished" />
</message>
<message>
<source>Kriging needs points with a value of “{field}” at 2 to {limit} different places, and {layer} has {count}. Check the field, and the layer's filter or selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>Kriging of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Kriging predicts a station hardly better than the mean of the others. Use it with care.</source>
<translation type="unfinished" />
</message>
<message>
<source>Land use</source>
<translation type="unfinished" />
</message>
<message>
<source>Language</source>
<translation type="unfinished" />
</message>
<message>
<source>Larger features are thinned at random, so that they do not dominate. 0 keeps every cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>Larger leaves give a smoother map and a smaller model.</source>
<translation type="unfinished" />
</message>
<message>
<source>Later steps use the cells that have every factor, and the log says how much area each factor costs. Save as .vrt to point to the layers instead of copying them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Leaf {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>Learning rate</source>
<translation type="unfinished" />
</message>
<message>
<source>Least gain in R²</source>
<translation type="unfinished" />
</message>
<message>
<source>Leave-one-out error</source>
<translation type="unfinished" />
</message>
<message>
<source>Leave-one-out error (RMSE)</source>
<translation type="unfinished" />
</message>
<message>
<source>Leaves</source>
<translation type="unfinished" />
</message>
<message>
<source>Leaves in an average tree</source>
<translation type="unfinished" />
</message>
<message>
<source>Left out: {factors}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Left: the variogram, with larger dots for more pairs of stations. Right: each station against its estimate from the others; perfect estimates would lie on the line.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lengths are in metres, whatever the CRS. Every cell with a height gets every factor, even at an edge or beside a void. Sinks are filled and flats are drained before flow is routed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Line density</source>
<translation type="unfinished" />
</message>
<message>
<source>Lines</source>
<translation type="unfinished" />
</message>
<message>
<source>Lines are measured within {radius:.0f} m of each cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lithology</source>
<translation type="unfinished" />
</message>
<message>
<source>Logistic model tree</source>
<translation type="unfinished" />
</message>
<message>
<source>Logistic model tree (LMT)</source>
<translation type="unfinished" />
</message>
<message>
<source>Logistic regression</source>
<translation type="unfinished" />
</message>
<message>
<source>Logistic regression (LR)</source>
<translation type="unfinished" />
</message>
<message>
<source>Low</source>
<translation type="unfinished" />
</message>
<message>
<source>Lowest</source>
<translation type="unfinished" />
</message>
<message>
<source>MARS found no term worth keeping, so its map is flat. Add samples or other factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>METHOD is manual, but BREAKS has no line for: {names}. Add them, or choose a method for the rest.</source>
<translation type="unfinished" />
</message>
<message>
<source>Make demo data</source>
<translation type="unfinished" />
</message>
<message>
<source>Makes up a study area on which to try the plugin.</source>
<translation type="unfinished" />
</message>
<message>
<source>Manual breaks</source>
<translation type="unfinished" />
</message>
<message>
<source>Manual breaks, as in  slope: 6; 14; 24</source>
<translation type="unfinished" />
</message>
<message>
<source>Map</source>
<translation type="unfinished" />
</message>
<message>
<source>Maps</source>
<translation type="unfinished" />
</message>
<message>
<source>McFadden's R²</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean AUC of the random folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean AUC of the spatial folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean deviance</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean deviance in {folds} folds of whole features, with a band of one standard error. Lower is better. Past the dashed line, more trees only fit the noise in the training samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean error (measured less estimated)</source>
<translation type="unfinished" />
</message>
<message>
<source>Measure to polygons' outlines</source>
<translation type="unfinished" />
</message>
<message>
<source>Measured</source>
<translation type="unfinished" />
</message>
<message>
<source>Measured factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Measured on held-out features; the whiskers are one standard error across folds. Factors that are correlated share their importance, so each looks weaker than it is.</source>
<translation type="unfinished" />
</message>
<message>
<source>Members</source>
<translation type="unfinished" />
</message>
<message>
<source>Merged categories, as in  rock: Soft = Marl; Shale</source>
<translation type="unfinished" />
</message>
<message>
<source>Method</source>
<translation type="unfinished" />
</message>
<message>
<source>Methods</source>
<translation type="unfinished" />
</message>
<message>
<source>Metres in a unit of height</source>
<translation type="unfinished" />
</message>
<message>
<source>Metres to the nearest feature.</source>
<translation type="unfinished" />
</message>
<message>
<source>Missing</source>
<translation type="unfinished" />
</message>
<message>
<source>Missing Python packages: {packages}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Model</source>
<translation type="unfinished" />
</message>
<message>
<source>Models</source>
<translation type="unfinished" />
</message>
<message>
<source>Moderate</source>
<translation type="unfinished" />
</message>
<message>
<source>More trees give a steadier map and never overfit, but mapping takes longer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Most cells per feature</source>
<translation type="unfinished" />
</message>
<message>
<source>Most terms</source>
<translation type="unfinished" />
</message>
<message>
<source>Multicollinearity</source>
<translation type="unfinished" />
</message>
<message>
<source>Multicollinearity (VIF)</source>
<translation type="unfinished" />
</message>
<message>
<source>Multivariate adaptive regression splines</source>
<translation type="unfinished" />
</message>
<message>
<source>NAMES has {names} names, but the layers have {bands} bands. Give one for each band, LAYERS first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Name</source>
<translation type="unfinished" />
</message>
<message>
<source>Names</source>
<translation type="unfinished" />
</message>
<message>
<source>Needed for machine learning</source>
<translation type="unfinished" />
</message>
<message>
<source>Needed for terrain, distances and statistics</source>
<translation type="unfinished" />
</message>
<message>
<source>No cell of {layer} has data in every band. Leave out the empty factor, or check the mask.</source>
<translation type="unfinished" />
</message>
<message>
<source>No factor has a VIF above 10, so none is redundant.</source>
<translation type="unfinished" />
</message>
<message>
<source>No feature of {layer} has a place on {raster}. Check the layer's CRS, filter and selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>No feature of {layer} lies on the data of {raster}. In the raster's CRS the layer spans {layer_extent}, and the raster {raster_extent}. Check the layer's CRS, and that x and y are not swapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>No feature of {layer} meets ABSENCE. Correct it, or leave it empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>No occurrence is left for training. Check VALIDATION_EXPRESSION and VALIDATION_PERCENT.</source>
<translation type="unfinished" />
</message>
<message>
<source>No occurrence of {layer} in the study area meets VALIDATION_EXPRESSION. Correct it.</source>
<translation type="unfinished" />
</message>
<message>
<source>No occurrence of {layer} lies on all of the maps. Compare maps of one area.</source>
<translation type="unfinished" />
</message>
<message>
<source>No split survived pruning, so the tree is one leaf: one regression for the whole area.</source>
<translation type="unfinished" />
</message>
<message>
<source>No stream begins, because STREAM_THRESHOLD is {given:g} km² and the largest catchment is {largest:.3g} km². Lower it, or leave it empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>None of the absences in {layer} has a cell of its own in the study area. Leave them out to draw some.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing can be written in {folder} ({reason}). Choose another folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of classes</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of splits</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of trees</source>
<translation type="unfinished" />
</message>
<message>
<source>Observed</source>
<translation type="unfinished" />
</message>
<message>
<source>Observed over predicted occurrences</source>
<translation type="unfinished" />
</message>
<message>
<source>Occurrence</source>
<translation type="unfinished" />
</message>
<message>
<source>Occurrences</source>
<translation type="unfinished" />
</message>
<message>
<source>Occurrences (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>Occurrences are</source>
<translation type="unfinished" />
</message>
<message>
<source>Odds ratio</source>
<translation type="unfinished" />
</message>
<message>
<source>Of more than 10,000 training cells, 10,000 are used. Large features give up cells first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the chosen method. The folder has it too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Offset of the kernel</source>
<translation type="unfinished" />
</message>
<message>
<source>On a good map the index falls from the lowest zone to the highest. It is infinite for a zone with no occurrence.</source>
<translation type="unfinished" />
</message>
<message>
<source>On new ground, expect less certainty: with whole regions held out, the AUC was {auc_spatial_cv:.2f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>One or more rasters from Classify map.</source>
<translation type="unfinished" />
</message>
<message>
<source>One or more rasters in which a higher score means more prone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only absences of {layer} lie on the data of {raster}. Check the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only an evidential belief model has {output}, and this one is {method}. Skip that output.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only nodes with more sample cells than this are split.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the {count} nodes nearest the root are drawn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Open the demo area</source>
<translation type="unfinished" />
</message>
<message>
<source>Optional: faster maps from forests and boosted trees</source>
<translation type="unfinished" />
</message>
<message>
<source>Optional: maps made on several computers</source>
<translation type="unfinished" />
</message>
<message>
<source>Or run: {command}</source>
<translation type="unfinished" />
</message>
<message>
<source>Or select {packages} in the OSGeo4W Setup program.</source>
<translation type="unfinished" />
</message>
<message>
<source>Ordered classes also get cumulative weights, for choosing a cut-off. For polygons, read the studentised contrast by feature: the textbook one counts every cell as separate evidence.</source>
<translation type="unfinished" />
</message>
<message>
<source>Other references</source>
<translation type="unfinished" />
</message>
<message>
<source>Outside: extrapolated</source>
<translation type="unfinished" />
</message>
<message>
<source>Over {splits} different splits, the AUC ran from {auc_min:.2f} to {auc_max:.2f}, with a mean of {auc_mean:.2f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pearson's correlation; for categories and directions, the canonical correlation, which has no sign.</source>
<translation type="unfinished" />
</message>
<message>
<source>Penalty for a knot</source>
<translation type="unfinished" />
</message>
<message>
<source>Plausibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Points with the fields presence (1 or 0), feature (the inventory feature's id) and role.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons outside which every band is no-data. Give the area that was surveyed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons, such as lithology or soils, that become a categorical factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predicted absence</source>
<translation type="unfinished" />
</message>
<message>
<source>Predicted occurrence</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction rate</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictors tried at each split</source>
<translation type="unfinished" />
</message>
<message>
<source>Prepare samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Present</source>
<translation type="unfinished" />
</message>
<message>
<source>Present ({version})</source>
<translation type="unfinished" />
</message>
<message>
<source>Pruning</source>
<translation type="unfinished" />
</message>
<message>
<source>Python packages</source>
<translation type="unfinished" />
</message>
<message>
<source>Python packages…</source>
<translation type="unfinished" />
</message>
<message>
<source>Question</source>
<translation type="unfinished" />
</message>
<message>
<source>R calls this mtry. If empty: the square root of the number of predictors, rounded down.</source>
<translation type="unfinished" />
</message>
<message>
<source>ROC and AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>Radius (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Radius of TPI (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Radius of drainage density (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Radius used (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Rain gauges</source>
<translation type="unfinished" />
</message>
<message>
<source>Random folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Random folds hold out whole features from all over the area: they tell how well the map fills gaps. Spatial folds hold out whole regions with equally many occurrences: they tell how well it would do in the next valley.</source>
<translation type="unfinished" />
</message>
<message>
<source>Random forest</source>
<translation type="unfinished" />
</message>
<message>
<source>Random forest (RF)</source>
<translation type="unfinished" />
</message>
<message>
<source>Random seed</source>
<translation type="unfinished" />
</message>
<message>
<source>Rasters of measurements, such as slope, or whole stacks. A stack's bands keep their kinds.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rasters whose values are codes, such as lithology or land use.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rates each class from -1 (no occurrences) to 1 (nothing but occurrences).</source>
<translation type="unfinished" />
</message>
<message>
<source>Recommended: plots in reports</source>
<translation type="unfinished" />
</message>
<message>
<source>Reference raster</source>
<translation type="unfinished" />
</message>
<message>
<source>Relative influence</source>
<translation type="unfinished" />
</message>
<message>
<source>Remove installed packages</source>
<translation type="unfinished" />
</message>
<message>
<source>Remove the packages that were installed from this window? QGIS's own packages stay.</source>
<translation type="unfinished" />
</message>
<message>
<source>Repeats of the folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Report</source>
<translation type="unfinished" />
</message>
<message>
<source>Response curves</source>
<translation type="unfinished" />
</message>
<message>
<source>Rivers</source>
<translation type="unfinished" />
</message>
<message>
<source>Rivers, faults, roads or any other vector layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rivers, faults, roads or other layers. The distance to each becomes a factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>Roads</source>
<translation type="unfinished" />
</message>
<message>
<source>Run a whole study…</source>
<translation type="unfinished" />
</message>
<message>
<source>SPLIT=expression and VALIDATION_EXPRESSION go together. Set both, or neither.</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Score</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores maps on validation samples, and tests whether they differ.</source>
<translation type="unfinished" />
</message>
<message>
<source>Seed cell area index (SCAI)</source>
<translation type="unfinished" />
</message>
<message>
<source>Semivariance</source>
<translation type="unfinished" />
</message>
<message>
<source>Sensitivity</source>
<translation type="unfinished" />
</message>
<message>
<source>Set BAND to the band of {layer} that holds the heights. Its bands are: {bands}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Settings</source>
<translation type="unfinished" />
</message>
<message>
<source>Shape of the variogram</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the area, most prone first</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the occurrences</source>
<translation type="unfinished" />
</message>
<message>
<source>Shows which factors a model relies on, and how its score responds to each.</source>
<translation type="unfinished" />
</message>
<message>
<source>Slope exponent of LS</source>
<translation type="unfinished" />
</message>
<message>
<source>Some terms cover only occurrences or only absences. A weak prior keeps the coefficients finite.</source>
<translation type="unfinished" />
</message>
<message>
<source>Some values of {factors} have only occurrences or only absences, so ordinary coefficients would be infinite. A weak prior keeps them finite. To avoid it, merge rare categories or add samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>Spatial folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Specificity</source>
<translation type="unfinished" />
</message>
<message>
<source>Spherical, exponential and linear variograms are fitted, and the one that best predicts each station from the others is used. The log gives it and that leave-one-out error, in the field's unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>Split</source>
<translation type="unfinished" />
</message>
<message>
<source>Splits in a tree</source>
<translation type="unfinished" />
</message>
<message>
<source>Spreads values measured at stations, such as rainfall, over the grid by ordinary kriging.</source>
<translation type="unfinished" />
</message>
<message>
<source>Springs</source>
<translation type="unfinished" />
</message>
<message>
<source>Springs and gullies are drawn at random from two probability rasters, which are saved too. They are the best possible maps, with an AUC of about 0.88, so you can see how close a method comes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Springs: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stack factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Standard deviation of their values</source>
<translation type="unfinished" />
</message>
<message>
<source>Standard error</source>
<translation type="unfinished" />
</message>
<message>
<source>Stations</source>
<translation type="unfinished" />
</message>
<message>
<source>Stations of {layer} left out because “{field}” is empty: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stations that share a place are averaged: {count} values at {places} places.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stations with no value are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Step</source>
<translation type="unfinished" />
</message>
<message>
<source>Stop</source>
<translation type="unfinished" />
</message>
<message>
<source>Stopped. Nothing was changed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stream threshold (km²)</source>
<translation type="unfinished" />
</message>
<message>
<source>Streams begin where the catchment reaches {area:.3g} km².</source>
<translation type="unfinished" />
</message>
<message>
<source>Study area</source>
<translation type="unfinished" />
</message>
<message>
<source>Success rate</source>
<translation type="unfinished" />
</message>
<message>
<source>Support vector machine</source>
<translation type="unfinished" />
</message>
<message>
<source>Support vector machine (SVM)</source>
<translation type="unfinished" />
</message>
<message>
<source>Support vectors</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility map</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility models</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility study of {layer}</source>
<translation type="unfinished" />
</message>
<message>
<source>Switch this off to make cells with no class no-data. They are then left out of every later step.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tables: fr (frequency ratio), cf (certainty factor), ebf (evidential belief), woe (weights of evidence), ioe (index of entropy). Learners: rf (random forest), lmt (logistic model tree), svm (support vector machine), brt (boosted trees), mars (regression splines), lr (logistic regression). A name such as cf-rf is a hybrid. ensemble combines the others.</source>
<translation type="unfinished" />
</message>
<message>
<source>Term</source>
<translation type="unfinished" />
</message>
<message>
<source>Terms</source>
<translation type="unfinished" />
</message>
<message>
<source>Terms are no longer added once the next would raise R² by less than this.</source>
<translation type="unfinished" />
</message>
<message>
<source>Terms that are constant in the samples, or follow from others, were left out of: {factors}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Terms, with the intercept</source>
<translation type="unfinished" />
</message>
<message>
<source>Terrain factors</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC and the confusion measures of each map.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC is the chance that an occurrence scores above an absence: 0.5 is guessing, and 1 is perfect. Its error, interval and tests are DeLong's, with each feature's cells counted as one piece of evidence.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC of each fold, with the mean in red; and one draw of the spatial folds, a colour each, with occurrences as dots and absences as crosses.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC of every fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC on the validation samples, with its 95% interval, and in cross-validation on the training samples. The methods are in the order of the latter, which alone decided the choice.</source>
<translation type="unfinished" />
</message>
<message>
<source>The CRS of {layer} is in feet, but its heights are taken as metres. If they are in feet too, set Z_FACTOR to 0.3048.</source>
<translation type="unfinished" />
</message>
<message>
<source>The absences are those of the inventory.</source>
<translation type="unfinished" />
</message>
<message>
<source>The absences of {layer} lie in one region, so there can be no spatial folds. Spread them over the area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area has coordinates in UTM zone 39N, but shows no real place.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area that was surveyed. Samples and maps are confined to it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area that was surveyed. Samples, and so absences, come only from inside it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area under each curve is in brackets. The dotted line is guessing.</source>
<translation type="unfinished" />
</message>
<message>
<source>The band that holds the heights, if the raster has several and none is called elevation.</source>
<translation type="unfinished" />
</message>
<message>
<source>The bands of {layer} have no names; Save As and Merge drop them. Use the original stack, or name the bands with NAMES in Stack factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>The blocks of the spatial split are {side:.0f} m wide.</source>
<translation type="unfinished" />
</message>
<message>
<source>The catchment at which a stream begins. By default 1 km², or less on a small DEM.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cells to use. Without them, all valid cells are used, or 250,000 drawn at random.</source>
<translation type="unfinished" />
</message>
<message>
<source>The circle that a cell is compared with. It always holds the eight neighbours.</source>
<translation type="unfinished" />
</message>
<message>
<source>The class table has no classes for any of these factors: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The class table, “{name}”</source>
<translation type="unfinished" />
</message>
<message>
<source>The classes of each factor, with their breaks.</source>
<translation type="unfinished" />
</message>
<message>
<source>The computer ran out of memory. Use a smaller area, larger cells or fewer samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>The constant in the sigmoid and polynomial kernels, which libsvm calls coef0. If empty: −1 for sigmoid, and 1 for polynomial.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cross-validated AUC is {random:.3f} within the study area, and {spatial:.3f} on new ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>The curves and the tables.</source>
<translation type="unfinished" />
</message>
<message>
<source>The description of “{name}” in {layer} is damaged. Make the stack again with Stack factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>The difference between each two maps.</source>
<translation type="unfinished" />
</message>
<message>
<source>The distance is in metres, whatever the CRS, from the cell's centre to the feature itself. Features outside the reference raster count too, so do not clip the layer to the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The ensemble's weights: {weights}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The estimate at each cell's centre.</source>
<translation type="unfinished" />
</message>
<message>
<source>The expression {parameter} does not work on {layer}: {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>The factor's name. By default, the field's.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factor's name. By default, the layer's name followed by _density.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factor's name. By default, the layer's name followed by _distance.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factors are not independent, so read the map as a ranking, not a probability.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factors do not overlap: no cell has them all. Check the extents and CRSs of: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factors have more than {limit} categories in all. Merge some with Classify factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factors were aligned to cells of {across:.3g} × {down:.3g} m. While any had a variance inflation factor above 10 (generalised after Fox and Monette 1992), the worst was dropped. That left: {names}. For the weights tables and hybrids, they were cut into at most {classes} classes by the method “{method}”; natural breaks are the exact ones of Fisher (1958).</source>
<translation type="unfinished" />
</message>
<message>
<source>The features could not be turned into cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The field “{field}” of {layer}</source>
<translation type="unfinished" />
</message>
<message>
<source>The field “{field}” of {layer} has {count} different values, and a factor must have fewer than {limit} classes. Choose the field that names the classes, or group its values.</source>
<translation type="unfinished" />
</message>
<message>
<source>The field “{field}” of {layer} holds only two values, so some features may be absences. In Prepare samples, set PRESENCE to {presence} and ABSENCE to {absence}; or set PRESENCE to true to take every feature as an occurrence.</source>
<translation type="unfinished" />
</message>
<message>
<source>The field “{field}” of {layer} is empty in this area. Choose the field that names the classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first {shown} of {count} rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>The fitted model, its settings, and the importance of the factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>The fitted model. Generate map applies it to this area or to another.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folder gets a DEM, lithology as polygons and as a raster, land use, rivers, faults, roads, rain gauges, springs with their yield in litres per second, and gullies. Springs and gullies have a date.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folder keeps every stack, sample, model, map and table, ready for the single algorithms.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folder {folder} does not exist. Create it, or choose another place for {file}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The forest</source>
<translation type="unfinished" />
</message>
<message>
<source>The heights of {layer} are in feet, and are turned into metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>The highest zone covers {area_percent:.1f}% of the area and holds {occurrence_percent:.1f}% of the occurrences.</source>
<translation type="unfinished" />
</message>
<message>
<source>The importance and the response curves, drawn.</source>
<translation type="unfinished" />
</message>
<message>
<source>The index does not fall at every step.</source>
<translation type="unfinished" />
</message>
<message>
<source>The index falls at every step.</source>
<translation type="unfinished" />
</message>
<message>
<source>The index is the grey bar over the red one. It should fall from the lowest zone to the highest.</source>
<translation type="unfinished" />
</message>
<message>
<source>The installation failed, and nothing was changed. Check the internet connection and the log.</source>
<translation type="unfinished" />
</message>
<message>
<source>The kernel of the methods whose names end in svm.</source>
<translation type="unfinished" />
</message>
<message>
<source>The last six route flow, which takes up to 60 bytes of memory for each cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>The leave-one-out error (RMSE) at the {count} stations is {rmse:.4g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The log counts every feature that is left out, with the reason.</source>
<translation type="unfinished" />
</message>
<message>
<source>The machine</source>
<translation type="unfinished" />
</message>
<message>
<source>The machine is fitted to {kept} of the {rows} training cells, thinned by feature.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map combines the factors by the certainty factor rule. There each value is held a little short of ±1, so that one class cannot overrule all the other factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map is the belief after Dempster's rule has combined the factors. Generate map can also write the other three.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map is the posterior probability. With the model or the report comes the Agterberg–Cheng test of whether the factors are independent enough to take it literally.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map is the sum of each class's frequency ratio times its factor's weight.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map of units.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map relies most on: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model file {path} does not exist. Check its path.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model has too few absences to compare cells with, so only unseen classes are outside.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model needs the values of “{name}”, but {layer} holds classes. Use the unclassed stack.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model takes “{name}” as categories, but {layer} does not. Stack it under CATEGORICAL.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model with the lowest GCV is kept.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model would be larger than {limit} MB. Use fewer trees, members or samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model's whole recipe is fitted again in each fold: weights, scaling and tuning included.</source>
<translation type="unfinished" />
</message>
<message>
<source>The most terms before pruning. If empty: twice the predictors, within 20 to 200, plus 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The names of other bands that hold directions in degrees, with -1 for flat ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>The names of the bands to use, with commas between them. Leave it empty to use all.</source>
<translation type="unfinished" />
</message>
<message>
<source>The number of splits in each tree. With 1, the factors' effects simply add up. If empty: 3 with fewer than 250 occurrences or absences, and 5 otherwise.</source>
<translation type="unfinished" />
</message>
<message>
<source>The number of trees is chosen on {kept} of the {rows} training cells, thinned by feature.</source>
<translation type="unfinished" />
</message>
<message>
<source>The occurrences span only {percent:.0f}% of the mapped area. If the rest was never surveyed, the AUC of {auc:.3f} is too high: inside their hull it is {hull:.3f}. Give the surveyed area as MASK.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output takes this raster's grid and CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output {output} would replace the input {file}. Choose another file.</source>
<translation type="unfinished" />
</message>
<message>
<source>The packages are in use. Restart QGIS, and remove them before you run anything.</source>
<translation type="unfinished" />
</message>
<message>
<source>The packages are installed and ready to use.</source>
<translation type="unfinished" />
</message>
<message>
<source>The packages are removed. Restart QGIS before you install them again.</source>
<translation type="unfinished" />
</message>
<message>
<source>The plots are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>The points of each curve.</source>
<translation type="unfinished" />
</message>
<message>
<source>The power of the polynomial kernel. The other kernels ignore it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The presence field of {layer} holds “{value}”. Use 1 and 0, true and false, or yes and no.</source>
<translation type="unfinished" />
</message>
<message>
<source>The radius of TPI is cut to {radius:.4g} m, which is {cells} cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The report gives each coefficient with its standard error, p-value and odds ratio. The cells of one polygon count as one piece of evidence in the errors. Each category is compared with the commonest.</source>
<translation type="unfinished" />
</message>
<message>
<source>The report has the deviance curve and each factor's relative influence.</source>
<translation type="unfinished" />
</message>
<message>
<source>The role of every sample in {layer} is {found}, but {wanted} samples belong here.</source>
<translation type="unfinished" />
</message>
<message>
<source>The same as QGIS</source>
<translation type="unfinished" />
</message>
<message>
<source>The same inputs and seed always give the same result.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples have no absences, so the occurrences are judged against all cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples lie on this stack's grid, on cells that have every factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples' mean score, and the middle half of their scores, when one factor is set to each value. The ticks are the deciles of the samples: away from them, a curve rests on little.</source>
<translation type="unfinished" />
</message>
<message>
<source>The score from which a cell counts as predicted. By default it is Youden's point on the training samples, or the map's median without them.</source>
<translation type="unfinished" />
</message>
<message>
<source>The score is 1 / (1 + exp(−z)).</source>
<translation type="unfinished" />
</message>
<message>
<source>The score is relative: higher means more prone. A learner's runs from 0 to 1, but it is no absolute probability, since it depends on how many absences there were.</source>
<translation type="unfinished" />
</message>
<message>
<source>The score of every valid cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>The scores at which zones begin, such as 0.2; 0.4; 0.6; 0.8. They override the method.</source>
<translation type="unfinished" />
</message>
<message>
<source>The settings were tuned on all of these samples, so any accuracy measured here would be too high. Cross-validate repeats the tuning in each fold; ROC scores the map on the validation samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>The shape of the boundary. rbf (radial basis function) can follow any smooth shape, and usually does best. linear is a flat plane. sigmoid and polynomial lie in between.</source>
<translation type="unfinished" />
</message>
<message>
<source>The share of each tree that is added to the model. A lower rate needs more trees. If empty: 0.01, or up to 0.05 with thousands of occurrences.</source>
<translation type="unfinished" />
</message>
<message>
<source>The share of errors that a split must save for each leaf that it adds, such as 0.005. A value of 1 gives a single leaf. If empty, cross-validation chooses it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The share of the features that is held out for validation.</source>
<translation type="unfinished" />
</message>
<message>
<source>The share of the samples, drawn anew each time, that a tree is grown on.</source>
<translation type="unfinished" />
</message>
<message>
<source>The shares of area and of occurrences in each zone, drawn.</source>
<translation type="unfinished" />
</message>
<message>
<source>The side of the square in which ruggedness is measured. It must be odd.</source>
<translation type="unfinished" />
</message>
<message>
<source>The springs, wells, gullies or landslides, as points, lines or polygons in any CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The stack takes this raster's grid and CRS; by default the first layer's.</source>
<translation type="unfinished" />
</message>
<message>
<source>The stack with each class replaced by its weight.</source>
<translation type="unfinished" />
</message>
<message>
<source>The standard deviation among a forest's trees, an ensemble's members, or 20 refits on resampled features. For weights of evidence it is the posterior's, and for evidential belief it is Unc.</source>
<translation type="unfinished" />
</message>
<message>
<source>The study's folder has every table as CSV, and each figure as SVG and as PNG at 300 dpi.</source>
<translation type="unfinished" />
</message>
<message>
<source>The success and prediction rate curves set occurrences against area. They need no absences, and give the AUC when the samples have none.</source>
<translation type="unfinished" />
</message>
<message>
<source>The success rate is on the training samples. It shows the fit, and says nothing of prediction.</source>
<translation type="unfinished" />
</message>
<message>
<source>The support vector machine stopped short of its best fit. Try a lower COST.</source>
<translation type="unfinished" />
</message>
<message>
<source>The table counts the training occurrences against all valid cells; absences play no part. The model goes to Generate map, or to a learner to make a hybrid.</source>
<translation type="unfinished" />
</message>
<message>
<source>The table of each factor, with its weights drawn as bars.</source>
<translation type="unfinished" />
</message>
<message>
<source>The table, and the correlation matrix as a picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>The terms are in order of importance.</source>
<translation type="unfinished" />
</message>
<message>
<source>The terms marked as separating tell some occurrences from the absences without error, so ordinary coefficients would be infinite. A weak prior pulls all slopes a little towards 0. Trust the signs of the marked terms, but not their sizes.</source>
<translation type="unfinished" />
</message>
<message>
<source>The terrain factors to derive. One that you give as a layer is not derived again.</source>
<translation type="unfinished" />
</message>
<message>
<source>The text is longer than {limit} characters.</source>
<translation type="unfinished" />
</message>
<message>
<source>The text or number that names each class.</source>
<translation type="unfinished" />
</message>
<message>
<source>The training samples from Prepare samples, or your own layer. A field called presence tells occurrences (1) from absences (0); without one, every feature is an occurrence.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tree</source>
<translation type="unfinished" />
</message>
<message>
<source>The tree has {leaves} leaves.</source>
<translation type="unfinished" />
</message>
<message>
<source>The trees</source>
<translation type="unfinished" />
</message>
<message>
<source>The trees predict held-out samples no better than a constant does. Do not rely on this model.</source>
<translation type="unfinished" />
</message>
<message>
<source>The uncertainty is the standard deviation among {count} refits on resampled features.</source>
<translation type="unfinished" />
</message>
<message>
<source>The unit is km per km², whatever the CRS. A cell with no line in its circle gets 0. Lines outside the reference raster count too, so do not clip the layer to the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The validation AUC of each split and draw of absences, with the mean in red.</source>
<translation type="unfinished" />
</message>
<message>
<source>The validation samples from Prepare samples, or your own layer. The model must not have seen them.</source>
<translation type="unfinished" />
</message>
<message>
<source>The values of “{name}” fill only {found} of the {wanted} classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram is linear, with a nugget of {nugget:.4g} and a slope of {slope:.4g} per km.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram is {shape}, with nugget {nugget:.4g}, sill {sill:.4g} and range {range:.0f} m.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram, and each station against its estimate from the others.</source>
<translation type="unfinished" />
</message>
<message>
<source>The weights come from these same samples, so the standard errors and p-values are too small.</source>
<translation type="unfinished" />
</message>
<message>
<source>The weights table has no classes for {names}, so the hybrid cannot use them.</source>
<translation type="unfinished" />
</message>
<message>
<source>The whole study in one file.</source>
<translation type="unfinished" />
</message>
<message>
<source>The zones of {method}, with their shares of the area, and the occurrences.</source>
<translation type="unfinished" />
</message>
<message>
<source>The {rows} cells come from {features} features. The standard errors are clustered by feature.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are fewer where the values allow no more.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are only enough features for {count} folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are too few features for folds, so the machine is neither tuned nor calibrated.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are too few features to choose the number of trees by folds, so {trees} are used.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are too few features to hold any out, so the accuracy is unknown.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are too few features to tune the tree, so it keeps to simple defaults.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are {count} factors, and the limit is {limit}. Leave some out.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no sign that the factors depend on one another.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is nothing to stack. Give at least one raster under LAYERS or CATEGORICAL.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is room for only {count} of the {wanted} absences.</source>
<translation type="unfinished" />
</message>
<message>
<source>These are training samples, so the figures show the fit, not how well the map predicts.</source>
<translation type="unfinished" />
</message>
<message>
<source>These data do not show that the map is better than guessing. Do not rely on it.</source>
<translation type="unfinished" />
</message>
<message>
<source>These factors are constant or repeat the others: {names}. Without them, no VIF is above 10.</source>
<translation type="unfinished" />
</message>
<message>
<source>These figures are from {folds} folds of whole features, with any weights refitted in each.</source>
<translation type="unfinished" />
</message>
<message>
<source>These figures are out of bag for a plain forest on points. For polygons and hybrids that would flatter the model, so they then come from folds of whole features.</source>
<translation type="unfinished" />
</message>
<message>
<source>These figures are out of bag: each sample is scored by the trees that did not see it.</source>
<translation type="unfinished" />
</message>
<message>
<source>These figures belong to the least-squares fit of 0 and 1, by which the terms are chosen.</source>
<translation type="unfinished" />
</message>
<message>
<source>They are left out of the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>They form the class {label}.</source>
<translation type="unfinished" />
</message>
<message>
<source>They give the success rate, and each map's threshold at Youden's point.</source>
<translation type="unfinished" />
</message>
<message>
<source>They tell how well the model fills gaps in this area. For new ground, use Cross-validate.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is a hybrid. In place of each factor's value, the learner sees its class's weight by: {method}.</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs the Python package {package}, which is missing or unusable ({reason}). {remedy}</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs {package} {oldest} or later, and this QGIS has {found}. Install a newer QGIS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Threads</source>
<translation type="unfinished" />
</message>
<message>
<source>Threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Tied with it, as far as the validation samples can tell: {methods}.</source>
<translation type="unfinished" />
</message>
<message>
<source>To choose your own classes, type breaks and groups; or run this once, edit the class table's bounds and labels, and give the table back.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tolerance</source>
<translation type="unfinished" />
</message>
<message>
<source>Tolerance and VIF</source>
<translation type="unfinished" />
</message>
<message>
<source>Tolerance is the share of a factor's variance that the others cannot explain, and the VIF is its inverse. A VIF above 10 is the usual reason to drop a factor: drop one at a time, and run again.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trained on {samples}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Training</source>
<translation type="unfinished" />
</message>
<message>
<source>Training samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Training: {samples}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains MARS, which finds where each factor's effect bends, and gives an equation that you can print.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains a decision tree that has a logistic regression in each leaf.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains a logistic regression, the simple baseline that other learners should beat.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains a random forest: many decision trees, each grown on its own random draw of the samples. It needs no tuning, and is a sound first choice.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains a support vector machine, which looks for the widest margin between occurrences and absences. The factors are put on a common scale first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains boosted regression trees: many small trees, each correcting a little of the error of those before it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tree complexity</source>
<translation type="unfinished" />
</message>
<message>
<source>Trees</source>
<translation type="unfinished" />
</message>
<message>
<source>True probability of a gully</source>
<translation type="unfinished" />
</message>
<message>
<source>True probability of a spring</source>
<translation type="unfinished" />
</message>
<message>
<source>Tuning</source>
<translation type="unfinished" />
</message>
<message>
<source>Turns a map of polygons, such as geology, soils or land use, into a categorical factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>Turns an inventory into training and validation samples, with absences.</source>
<translation type="unfinished" />
</message>
<message>
<source>Two factors are called “{name}”. Give each its own name with NAMES in Stack factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>Two or more .smodel files.</source>
<translation type="unfinished" />
</message>
<message>
<source>Uncertainty</source>
<translation type="unfinished" />
</message>
<message>
<source>Undeclared no-data value</source>
<translation type="unfinished" />
</message>
<message>
<source>VRM_WINDOW is {window}, but a window needs a middle cell. Give an odd number.</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation expression</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation share (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation: {samples}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Value field</source>
<translation type="unfinished" />
</message>
<message>
<source>Very high</source>
<translation type="unfinished" />
</message>
<message>
<source>Very low</source>
<translation type="unfinished" />
</message>
<message>
<source>WEIGHTS must be the model of a weights table, such as Frequency ratio, but this one is {method}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Weighted stack</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights each factor by how unevenly its classes hold the occurrences.</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights model, for a hybrid</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights of evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights of the factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights table</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights tables</source>
<translation type="unfinished" />
</message>
<message>
<source>What GCV charges for a knot; more gives fewer terms. If empty: 2 for degree 1 and 3 otherwise, as in R's earth, but more where features have several cells each, since those are not independent evidence.</source>
<translation type="unfinished" />
</message>
<message>
<source>What the map is called in tables. By default it is the method, such as cf-rf.</source>
<translation type="unfinished" />
</message>
<message>
<source>Where Holm's p is 0.05 or more, these samples cannot tell the two maps apart.</source>
<translation type="unfinished" />
</message>
<message>
<source>Where everything is kept.</source>
<translation type="unfinished" />
</message>
<message>
<source>Where the rasters and GeoPackages are written.</source>
<translation type="unfinished" />
</message>
<message>
<source>Whole features were split at random.</source>
<translation type="unfinished" />
</message>
<message>
<source>Whole features were split by an expression.</source>
<translation type="unfinished" />
</message>
<message>
<source>Whole features were split by spatial blocks.</source>
<translation type="unfinished" />
</message>
<message>
<source>Whole study</source>
<translation type="unfinished" />
</message>
<message>
<source>Window of VRM (cells)</source>
<translation type="unfinished" />
</message>
<message>
<source>With so few occurrences the AUC depends much on luck. Set SPLITS to 10 or more to see how much.</source>
<translation type="unfinished" />
</message>
<message>
<source>Worse on the validation samples: {methods}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Zone</source>
<translation type="unfinished" />
</message>
<message>
<source>Zone table</source>
<translation type="unfinished" />
</message>
<message>
<source>Zones</source>
<translation type="unfinished" />
</message>
<message>
<source>automatic</source>
<translation type="unfinished" />
</message>
<message>
<source>catchment_area: the m² that drain through the cell, its own included.</source>
<translation type="unfinished" />
</message>
<message>
<source>chosen</source>
<translation type="unfinished" />
</message>
<message>
<source>constant or redundant</source>
<translation type="unfinished" />
</message>
<message>
<source>convergence: from -100 in a pit, through 0 on a plane, to 100 on a peak.</source>
<translation type="unfinished" />
</message>
<message>
<source>curvature: positive where convex. plan_curvature: positive where flow spreads. profile_curvature: negative where convex, so that flow speeds up. All three are in 1/(100 m), as in ArcGIS. The first is the second less the third, so a linear model needs only two of them.</source>
<translation type="unfinished" />
</message>
<message>
<source>elevation: metres. slope: degrees. aspect: degrees clockwise from north, and -1 on level ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>exponential</source>
<translation type="unfinished" />
</message>
<message>
<source>km east</source>
<translation type="unfinished" />
</message>
<message>
<source>km north</source>
<translation type="unfinished" />
</message>
<message>
<source>m in LS = (a / 22.13)^m × (sin slope / 0.0896)^n, where a is the catchment area per metre of width.</source>
<translation type="unfinished" />
</message>
<message>
<source>mfd shares a cell's water among all of its lower neighbours, which suits hillsides. d8 sends it all the steepest way. Streams always follow d8.</source>
<translation type="unfinished" />
</message>
<message>
<source>n in the formula of LS.</source>
<translation type="unfinished" />
</message>
<message>
<source>natural: the breaks with the least variance within classes (Fisher–Jenks). quantile: equally many cells in each. equal: equal widths. geometric: widths that grow or shrink by one ratio. stddev: one standard deviation wide. manual: only the breaks that you give.</source>
<translation type="unfinished" />
</message>
<message>
<source>p is from DeLong's paired test against the chosen method. From 0.05 up, they are tied.</source>
<translation type="unfinished" />
</message>
<message>
<source>random: whole features at random. spatial: whole blocks of ground, a harder test. expression: the features that meet the validation expression.</source>
<translation type="unfinished" />
</message>
<message>
<source>reference</source>
<translation type="unfinished" />
</message>
<message>
<source>separating</source>
<translation type="unfinished" />
</message>
<message>
<source>spherical</source>
<translation type="unfinished" />
</message>
<message>
<source>stream_distance: metres to the nearest stream of the DEM. drainage_density: km of stream per km².</source>
<translation type="unfinished" />
</message>
<message>
<source>tied</source>
<translation type="unfinished" />
</message>
<message>
<source>tpi (topographic position): metres above the surroundings; positive on ridges, negative in valleys.</source>
<translation type="unfinished" />
</message>
<message>
<source>tri (terrain ruggedness): metres, 0 or more. vrm (vector ruggedness): from 0 on any plane to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>twi (wetness index): higher is wetter. ls (slope length and steepness): higher erodes more. Neither has a unit. spi (stream power): metres; higher has more power.</source>
<translation type="unfinished" />
</message>
<message>
<source>{area_percent:.1f}% of the area is unlike any training sample, so the scores there are extrapolated.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} cells ({percent:.3g}%) have a class of “{name}” that training never saw. It counts as neutral.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} cells are left out by MAX_CELLS.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} cells have every factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} cells were mapped with {method}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} features of {layer} are left out: their role is {found}. Remove that field to use them.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} features of {layer} are left out: they are marked neither as occurrences nor as absences.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} features of {layer} are left out: they have no geometry, or no place in the raster's CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} features of {layer} are left out: they lie on no-data, or outside the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} features of {layer} are left out: they lie outside the raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} features of {layer} share their cell with another feature, and count as one sample with it.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} of {total}</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} samples of {layer} are left out: not every map has data there.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} stations are too few to fit a variogram, which takes {needed}. A linear one is used.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} validation cells are training cells too, so the figures are too high.</source>
<translation type="unfinished" />
</message>
<message>
<source>{file} cannot be replaced ({reason}). Close it in QGIS and in other programs, and run again.</source>
<translation type="unfinished" />
</message>
<message>
<source>{file} cannot be written. Check that the disk has room and that the folder is not read-only.</source>
<translation type="unfinished" />
</message>
<message>
<source>{file} has no known table format. Use .gpkg, .csv or .xlsx.</source>
<translation type="unfinished" />
</message>
<message>
<source>{file} is not a model, or it was cut short or edited ({reason}). Choose a .smodel file as this plugin wrote it, or train the model again.</source>
<translation type="unfinished" />
</message>
<message>
<source>{file} must be a GeoTIFF (.tif): other formats lose the bands' names and classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>{file} was made by a newer Susceptibility Mapper. Update the plugin.</source>
<translation type="unfinished" />
</message>
<message>
<source>{first} and {second} are the same file, {file}. Give each output its own.</source>
<translation type="unfinished" />
</message>
<message>
<source>{language} (model-translated)</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} cannot be aligned, because it or the reference has no CRS and their grids differ. Give both a CRS with Assign projection.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} cannot be brought onto the reference's grid. Check both CRSs.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} cannot be opened for {parameter}. Check that it exists and is the right type of layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} cannot be read. Check that the file exists, is whole and is a raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} cannot be the study area: that must be polygons.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} gives more than {limit} sample cells. Set MAX_CELLS or lower RATIO in Prepare samples, or use larger cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has more than {limit} features. Filter it, or clip it to the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no CRS. It is taken to have the raster's.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no CRS. It lies exactly on the reference's grid, so it is used.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no CRS. Its cells are taken to be in metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no absences, so {count} are drawn at random. Prepare samples gives more control.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no cell left for absences. Lower BUFFER, enlarge the study area, or give ABSENCE.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no factor called {missing}. Needed: {needed}. Found: {found}. Check the spelling, or add or rename bands with Stack factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no field called “{field}”. Its fields are: {fields}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no lines, so it has no line density. For points, use Distance to features.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no occurrences. Check its filter and selection, its presence field, and PRESENCE.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has no polygons. For points or lines, use Distance to features.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has {cells:.0f} million cells, and routing its flow would take {size:.1f} GB of memory. This computer can route {most:.0f} million. Clip the DEM to the basin, use larger cells, or leave {factors} out of DERIVE: the other factors have no limit.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} has {count} bands, but a map has one. Choose the output of Generate map or Classify map.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} holds classes, not heights. Give the DEM itself.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} holds scores, not zones. Run Classify map first.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} holds {value}, which usually means no data, but does not declare it so. Set NODATA in Stack factors or Terrain factors: {value} to leave those cells out, or none to keep them.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} is a table with no geometry. Add it with Layer ▸ Add Layer ▸ Add Delimited Text Layer, and choose its X and Y fields and its CRS there.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} is not a raster file, so its values cannot be read. Export it as a GeoTIFF first.</source>
<translation type="unfinished" />
</message>
<message>
<source>{layer} leaves no occurrence for validation. Raise VALIDATION_PERCENT, or add occurrences.</source>
<translation type="unfinished" />
</message>
<message>
<source>{map} has an AUC of {auc:.3f} on {features} occurrence features (95% interval {ci_low:.3f} to {ci_high:.3f}).</source>
<translation type="unfinished" />
</message>
<message>
<source>{occurrences} occurrence cells from {features} features, and {absences} absence cells</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is {radius:g} m, but the cells are {cell:.3g} m wide. Give the radius in metres, whatever the CRS, and make it half a cell at least.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is {value:g}, but must be from {low:g} to {high:g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} needs a layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} needs exactly one value.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} takes one of: {options}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter}, line {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>{path} is a folder. Give the name of a file.</source>
<translation type="unfinished" />
</message>
<message>
<source>{place}: give from 1 to {limit} breaks.</source>
<translation type="unfinished" />
</message>
<message>
<source>{place}: {value:g} is a lower bound or an upper bound, but not both. Change the two together.</source>
<translation type="unfinished" />
</message>
<message>
<source>{place}: “{name}” already holds classes. Merge categories with GROUPS, or use the raw factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>{place}: “{name}” holds no original categories. Stack it under CATEGORICAL, or use BREAKS.</source>
<translation type="unfinished" />
</message>
<message>
<source>{place}: “{name}” is listed twice. Keep one line.</source>
<translation type="unfinished" />
</message>
<message>
<source>{place}: “{text}” does not start with a factor's name and a colon. The factors are: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{place}: “{text}” is not a number. Write numbers as in 0.5; 12; 1500.</source>
<translation type="unfinished" />
</message>
<message>
<source>{place}: “{text}” may mean {first} or {second}. Write a point for decimals, nothing between thousands, and a semicolon between numbers.</source>
<translation type="unfinished" />
</message>
<message>
<source>{raster} spans so much of the globe that distances near its edges may be {error:.0f}% too long.</source>
<translation type="unfinished" />
</message>
<message>
<source>{value} is not a possible value of {setting}. See the parameter's help.</source>
<translation type="unfinished" />
</message>
<message>
<source>{version} is too old. Install a newer QGIS.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{category}” of “{name}” is in two groups. Keep it in one.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has more than {limit} categories. If it is a measurement, stack it under LAYERS.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no category “{category}”. Its categories are: {categories}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no data on {percent:.3g}% of the area, which a map will leave blank.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds a few whole numbers, which are taken as classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” in {layer} has category codes of {limit} or more, which a stack cannot tell apart. Renumber them with Reclassify by table.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” in {layer} has more than {limit} different values, so it cannot be categories. If it is a measurement, stack it under LAYERS and class it with Classify factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” in {layer} has no data on the reference's grid and inside the study area. Check its CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” in {layer} is not classed. Run Classify factors first. If its values are category codes, stack it under CATEGORICAL in Stack factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” in {layer} is taken as classes, but holds fractions. If it is a measurement, stack it under LAYERS and class it with Classify factors. If it holds classes, resample it by nearest neighbour.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” in {layer} was classed with other breaks than the model's. Use the unclassed stack: the model then applies its own.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” in {layer} was merged into other groups than the model's. Use the unmerged stack.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is resampled ({method}).</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is taken as a direction in degrees.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{value}” is not a choice of {parameter}. The choices are: {options}.</source>
<translation type="unfinished" />
</message>
</context>
</TS>
