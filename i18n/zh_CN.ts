<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
<name>SusceptibilityMapper</name>
<message>
<source>0.3048 for heights in feet. By default, heights are in metres unless the DEM says feet.</source>
<translation>高程以英尺计时填 0.3048。默认以米计，除非 DEM 声明为英尺。</translation>
</message>
<message>
<source>1 Factors</source>
<translation>1 因子</translation>
</message>
<message>
<source>1 where a cell resembles the training samples, and 0 where the model is extrapolating.</source>
<translation>像元与训练样本相似处为 1，模型外推处为 0。</translation>
</message>
<message>
<source>1 − specificity</source>
<translation>1 − 特异度</translation>
</message>
<message>
<source>2 Samples</source>
<translation>2 样本</translation>
</message>
<message>
<source>3 Weights</source>
<translation>3 权重</translation>
</message>
<message>
<source>4 Train</source>
<translation>4 训练</translation>
</message>
<message>
<source>5 Map</source>
<translation>5 制图</translation>
</message>
<message>
<source>6 Validate</source>
<translation>6 验证</translation>
</message>
<message>
<source>7 Workflows</source>
<translation>7 工作流</translation>
</message>
<message>
<source>8 Published studies</source>
<translation>8 已发表的研究</translation>
</message>
<message>
<source>95% from</source>
<translation>95% 下限</translation>
</message>
<message>
<source>95% to</source>
<translation>95% 上限</translation>
</message>
<message>
<source>A .smodel file from a weights table, a learner or an ensemble.</source>
<translation>来自权重表、学习器或集成的 .smodel 文件。</translation>
</message>
<message>
<source>A GeoTIFF or a virtual raster.</source>
<translation>GeoTIFF 或虚拟栅格。</translation>
</message>
<message>
<source>A categorical raster with labels.</source>
<translation>带标签的类别栅格。</translation>
</message>
<message>
<source>A category in square brackets counts as 1 where it is found, and as 0 elsewhere.</source>
<translation>方括号中的类别在出现处取 1，其他处取 0。</translation>
</message>
<message>
<source>A cell's score is the mean over the trees. The report has the error, the confusion matrix, and each factor's importance by shuffling and by Gini impurity.</source>
<translation>像元的得分是各树的平均值。报告包含误差、混淆矩阵，以及各因子的置换重要性和基尼重要性。</translation>
</message>
<message>
<source>A check of collinearity, then the index of entropy feeding linear, sigmoid and RBF support vector machines, as in a study of karst springs in the Kabgian watershed.</source>
<translation>先检查共线性，再将熵指数输入线性、sigmoid 和 RBF 支持向量机，仿照 Kabgian 流域岩溶泉的一项研究。</translation>
</message>
<message>
<source>A check of collinearity, then weights of evidence, a forest, boosted trees and MARS, with AUC and SCAI, as in a study of gullies in the Shahroud watershed.</source>
<translation>先检查共线性，再运行证据权、随机森林、提升树和 MARS，并计算 AUC 和 SCAI，仿照 Shahroud 流域冲沟的一项研究。</translation>
</message>
<message>
<source>A class holds its lower bound. The shares are of the cells that have every factor.</source>
<translation>每级包含其下界。占比以具备全部因子的像元为基数。</translation>
</message>
<message>
<source>A class table from an earlier run. Change a bound in both of its rows, or add and delete rows. Categories that you give one label are merged. Typed breaks and groups override it.</source>
<translation>先前运行得到的分级表。修改界限时请同时修改相关两行，也可增删行。标签相同的类别会被合并。输入的断点和分组优先。</translation>
</message>
<message>
<source>A count was 0, so a pseudo-count stands in for it. The sign is sound, but not the size.</source>
<translation>某计数为 0，已用伪计数代替。符号可信，但大小不可信。</translation>
</message>
<message>
<source>A factor that follows exactly from others is left out. If a category has only occurrences or only absences, a weak prior keeps the coefficients finite. The log tells of both.</source>
<translation>可由其他因子精确推出的因子将被排除。若某类别只有正样本或只有负样本，则用弱先验使系数保持有限。两种情况均记入日志。</translation>
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation>无法读取或写入文件：{reason}</translation>
</message>
<message>
<source>A higher gamma lets the boundary bend more sharply. The linear kernel has none. If empty, it is searched for.</source>
<translation>gamma 越大，边界可弯曲得越剧烈。线性核没有此参数。留空则自动搜索。</translation>
</message>
<message>
<source>A layer that is already on the grid passes through untouched. Otherwise measurements are interpolated, or averaged if the new cells are larger; categories and directions are never blended. A band named like aspect is recognised as a direction, and one with category names as categories.</source>
<translation>已在该格网上的图层原样保留。否则对测量值进行插值，新像元较大时取平均；类别和方向从不混合。名称类似坡向的波段被识别为方向，带类别名称的波段被识别为类别。</translation>
</message>
<message>
<source>A learner needs both occurrences and absences to train on. Add more samples.</source>
<translation>学习器需要正样本和负样本才能训练。请增加样本。</translation>
</message>
<message>
<source>A line for each factor whose breaks you choose. The others follow the method. Sectors of aspect wrap around north unless 0 is a break.</source>
<translation>每个自定断点的因子占一行，其余按所选方法分级。除非 0 是断点，否则坡向扇区跨越正北。</translation>
</message>
<message>
<source>A line for each group of categories to merge: the factor, the group's name, and the labels or codes.</source>
<translation>每组要合并的类别占一行：因子、组名，以及标签或代码。</translation>
</message>
<message>
<source>A map and a legend of each classed factor.</source>
<translation>各分级因子的地图和图例。</translation>
</message>
<message>
<source>A map from Generate map, or any raster of scores.</source>
<translation>“生成地图”得到的地图，或任意得分栅格。</translation>
</message>
<message>
<source>A model from one of the weights tables makes this a hybrid: the learner then sees each class's weight in place of the factor's value. The table supplies the method and the classes; the weights are worked out again from the training samples.</source>
<translation>提供某个权重表的模型即构成混合模型：学习器看到的是各级的权重，而非因子值。权重表提供方法和分级；权重由训练样本重新计算。</translation>
</message>
<message>
<source>A name for each band, measured factors first, with commas between. By default a band keeps its own name, or takes its file's. Models match factors by these names.</source>
<translation>每个波段一个名称，数值型因子在前，以逗号分隔。默认保留波段原名或采用文件名。模型按这些名称匹配因子。</translation>
</message>
<message>
<source>A raster with a named band for each factor.</source>
<translation>每个因子对应一个命名波段的栅格。</translation>
</message>
<message>
<source>A row for each class of each factor.</source>
<translation>每个因子的每级一行。</translation>
</message>
<message>
<source>A row for each factor.</source>
<translation>每个因子一行。</translation>
</message>
<message>
<source>A row for each method.</source>
<translation>每种方法一行。</translation>
</message>
<message>
<source>A row for each pair of factors.</source>
<translation>每对因子一行。</translation>
</message>
<message>
<source>A row for each zone of each map.</source>
<translation>每幅地图的每个分区一行。</translation>
</message>
<message>
<source>A spatial split needs occurrences in at least two places. Choose the random split.</source>
<translation>空间划分要求正样本至少分布在两处。请选择随机划分。</translation>
</message>
<message>
<source>A stack from Classify factors, or one of categories.</source>
<translation>“因子分级”生成的堆栈，或类别堆栈。</translation>
</message>
<message>
<source>A stack with a named band for each factor.</source>
<translation>每个因子对应一个命名波段的堆栈。</translation>
</message>
<message>
<source>A stack with every factor of every model. An unclassed one suits them all.</source>
<translation>包含所有模型全部因子的堆栈。未分级的堆栈适用于所有模型。</translation>
</message>
<message>
<source>A stack with the model's factors, under the same names. Other bands are passed over.</source>
<translation>包含模型各因子且名称相同的堆栈。其他波段将被跳过。</translation>
</message>
<message>
<source>A study needs a DEM, or at least one raster under LAYERS or CATEGORICAL.</source>
<translation>研究需要 DEM，或在 LAYERS 或 CATEGORICAL 中至少有一个栅格。</translation>
</message>
<message>
<source>A value that means no data although the file does not declare it, such as -9999, or several with semicolons between. Enter none if such values are real measurements.</source>
<translation>文件未声明但表示无数据的值，如 -9999；多个值以分号分隔。若这些值是真实测量值，请输入 none。</translation>
</message>
<message>
<source>A worker cannot read {path}. Put the stack where every worker sees it under that same path.</source>
<translation>某工作进程无法读取 {path}。请将堆栈放在所有工作进程都能以该路径访问的位置。</translation>
</message>
<message>
<source>A zone holds its lower bound. A posterior from weights of evidence is cut on its log-odds, since nearly all of its values lie close to 0.</source>
<translation>每个分区包含其下界。证据权的后验概率几乎都接近 0，因此按其对数几率划分。</translation>
</message>
<message>
<source>AUC by area</source>
<translation>按面积的 AUC</translation>
</message>
<message>
<source>AUC inside the hull</source>
<translation>凸包内的 AUC</translation>
</message>
<message>
<source>AUC lost by shuffling</source>
<translation>打乱后损失的 AUC</translation>
</message>
<message>
<source>AUC of the first map</source>
<translation>第一幅地图的 AUC</translation>
</message>
<message>
<source>Above 1, a class is favourable. The map is the sum of the ratios.</source>
<translation>大于 1 表示该级有利。地图是各频率比之和。</translation>
</message>
<message>
<source>Above 1, the split and the draw of absences are made again, and every method refitted, to show how much the AUC depends on luck. Use 10 or more with a small inventory.</source>
<translation>大于 1 时，重新划分样本、抽取负样本并重新拟合各方法，以显示 AUC 受偶然性影响的程度。编目较小时请取 10 或以上。</translation>
</message>
<message>
<source>Absence</source>
<translation>负样本</translation>
</message>
<message>
<source>Absences are</source>
<translation>负样本条件</translation>
</message>
<message>
<source>Absences are drawn further than this from every occurrence cell. A wide buffer flatters the AUC.</source>
<translation>负样本与所有正样本像元的距离均大于此值。缓冲区过宽会使 AUC 虚高。</translation>
</message>
<message>
<source>Absences per occurrence</source>
<translation>每个正样本对应的负样本数</translation>
</message>
<message>
<source>Absences were drawn at random from the cells with no occurrence.</source>
<translation>负样本从未发生的像元中随机抽取。</translation>
</message>
<message>
<source>Accuracy</source>
<translation>准确率</translation>
</message>
<message>
<source>Adaptive regression splines (MARS)</source>
<translation>自适应回归样条（MARS）</translation>
</message>
<message>
<source>Against</source>
<translation>对比</translation>
</message>
<message>
<source>Agterberg–Cheng statistic</source>
<translation>Agterberg–Cheng 统计量</translation>
</message>
<message>
<source>Agterberg–Cheng test: the posterior predicts {expected:.1f} occurrences where there are {observed} (ratio {ratio:.2f}, z = {z:.2f}).</source>
<translation>Agterberg–Cheng 检验：后验概率预测 {expected:.1f} 个正样本，实际为 {observed} 个（比值 {ratio:.2f}，z = {z:.2f}）。</translation>
</message>
<message>
<source>Aligns rasters to one grid, as a stack with a named band for each factor.</source>
<translation>将栅格对齐到同一格网，生成每个因子对应一个命名波段的堆栈。</translation>
</message>
<message>
<source>All of {layer} lies outside {raster}. If that is unexpected, check the layer's CRS.</source>
<translation>{layer} 全部位于 {raster} 之外。若非预期，请检查图层的 CRS。</translation>
</message>
<message>
<source>All samples</source>
<translation>全部样本</translation>
</message>
<message>
<source>An ensemble needs from 2 to {limit} models.</source>
<translation>集成需要 2 至 {limit} 个模型。</translation>
</message>
<message>
<source>An expression such as "yield" = 0. A feature that meets neither is left out. If the inventory has no absences, they are drawn at random.</source>
<translation>表达式，如 "yield" = 0。两者都不满足的要素将被排除。编目中没有负样本时将随机抽取。</translation>
</message>
<message>
<source>An expression such as "yield" &gt;= 11. By default a field called presence decides, and without one every feature is an occurrence.</source>
<translation>表达式，如 "yield" &gt;= 11。默认由名为 presence 的字段决定；没有该字段时，所有要素均为正样本。</translation>
</message>
<message>
<source>An odds ratio says how many times the odds of an occurrence grow when the factor rises by the step shown, or in a category against the reference, with the other factors unchanged.</source>
<translation>优势比表示在其他因子不变时，因子增加所示步长（或某类别相对于参照类别）使发生的几率变为多少倍。</translation>
</message>
<message>
<source>Applies any model to every cell, in the area where it was trained or in another.</source>
<translation>将任意模型应用于每个像元，可用于训练区域或其他区域。</translation>
</message>
<message>
<source>Area</source>
<translation>面积</translation>
</message>
<message>
<source>Area (km²)</source>
<translation>面积（km²）</translation>
</message>
<message>
<source>Area exponent of LS</source>
<translation>LS 的面积指数</translation>
</message>
<message>
<source>Area of applicability</source>
<translation>适用范围</translation>
</message>
<message>
<source>As in Elith's gbm.step, the number of trees is the one with the lowest deviance in 10 folds of whole features. If the learning rate proves too fast or too slow for the samples, it is changed, and the log says so.</source>
<translation>与 Elith 的 gbm.step 相同，树的数量取按整个要素分 10 折时偏差最低者。若学习率对样本而言过快或过慢，将自动调整并在日志中说明。</translation>
</message>
<message>
<source>Aspect becomes flat and eight directions. Categories keep their codes and labels. A class holds its lower bound.</source>
<translation>坡向分为平地和八个方向。类别保留其代码和标签。每级包含其下界。</translation>
</message>
<message>
<source>At a learning rate of {old:g}, held-out deviance fell too slowly. Trying {new:g}.</source>
<translation>学习率为 {old:g} 时，留出偏差下降过慢。改试 {new:g}。</translation>
</message>
<message>
<source>At a learning rate of {old:g}, held-out deviance rose within a few trees. Trying {new:g}.</source>
<translation>学习率为 {old:g} 时，留出偏差在几棵树内即上升。改试 {new:g}。</translation>
</message>
<message>
<source>Bag fraction</source>
<translation>抽样比例</translation>
</message>
<message>
<source>Band</source>
<translation>波段</translation>
</message>
<message>
<source>Belief and disbelief added up to more than 1, so both were scaled down.</source>
<translation>信任度与不信任度之和大于 1，因此两者均已按比例缩小。</translation>
</message>
<message>
<source>Best gamma</source>
<translation>最佳 gamma</translation>
</message>
<message>
<source>Better on the validation samples: {methods}.</source>
<translation>在验证样本上较好：{methods}。</translation>
</message>
<message>
<source>Boosted regression trees</source>
<translation>提升回归树</translation>
</message>
<message>
<source>Boosted regression trees (BRT)</source>
<translation>提升回归树（BRT）</translation>
</message>
<message>
<source>Boosting rounds</source>
<translation>提升轮数</translation>
</message>
<message>
<source>Boosting rounds at each node</source>
<translation>每个节点的提升轮数</translation>
</message>
<message>
<source>Both results side by side, and a map of the spatial folds.</source>
<translation>两种结果的对比，以及空间分折图。</translation>
</message>
<message>
<source>Buffer around occurrences (m)</source>
<translation>正样本缓冲区（m）</translation>
</message>
<message>
<source>By default, a thirtieth of the DEM's shorter side.</source>
<translation>默认为 DEM 短边的三十分之一。</translation>
</message>
<message>
<source>C/s by feature</source>
<translation>按要素的 C/s</translation>
</message>
<message>
<source>CIRCULAR names “{name}”, which is no band of LAYERS.</source>
<translation>CIRCULAR 中的“{name}”不是 LAYERS 的波段。</translation>
</message>
<message>
<source>Calibration: log-odds at the boundary</source>
<translation>校准：边界处的对数几率</translation>
</message>
<message>
<source>Calibration: slope</source>
<translation>校准：斜率</translation>
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation>已取消。未写入任何内容。</translation>
</message>
<message>
<source>Categorical factors</source>
<translation>类别型因子</translation>
</message>
<message>
<source>Categories</source>
<translation>类别</translation>
</message>
<message>
<source>Categories and directions get the generalised VIF, scaled so that the same limit applies.</source>
<translation>类别和方向使用广义 VIF，并经换算使同一限值适用。</translation>
</message>
<message>
<source>Categories from polygons</source>
<translation>由多边形生成类别</translation>
</message>
<message>
<source>Cells</source>
<translation>像元数</translation>
</message>
<message>
<source>Cells along each side</source>
<translation>每边像元数</translation>
</message>
<message>
<source>Cells are 30 m wide. Above 2600, the area stays 78 km wide and the cells get smaller.</source>
<translation>像元宽 30 m。超过 2600 时，区域保持 78 km 宽，像元变小。</translation>
</message>
<message>
<source>Cells in no polygon of {layer} with a value of “{field}”: {count} ({share:.1f}% of the area).</source>
<translation>不在 {layer} 中任何“{field}”有值的多边形内的像元：{count} 个（占面积的 {share:.1f}%）。</translation>
</message>
<message>
<source>Cells in no polygon, or in one with an empty field, form the class (unmapped), so the study area does not shrink. The log counts them. Cells with no data in the reference raster stay so.</source>
<translation>不在任何多边形内或字段为空的像元归入 (unmapped) 类，因此研究区不会缩小。日志会统计其数量。参考栅格中无数据的像元仍为无数据。</translation>
</message>
<message>
<source>Cells needed to split a node</source>
<translation>节点分裂所需像元数</translation>
</message>
<message>
<source>Certainty factor</source>
<translation>确定性系数</translation>
</message>
<message>
<source>Choose the field that names the units of the geological map (UNITS_FIELD).</source>
<translation>请选择表示地质图单元名称的字段（UNITS_FIELD）。</translation>
</message>
<message>
<source>Chosen method</source>
<translation>所选方法</translation>
</message>
<message>
<source>Chosen: {trees} trees</source>
<translation>选定：{trees} 棵树</translation>
</message>
<message>
<source>Class</source>
<translation>等级</translation>
</message>
<message>
<source>Class breaks</source>
<translation>分级方法</translation>
</message>
<message>
<source>Class field</source>
<translation>类别字段</translation>
</message>
<message>
<source>Class table</source>
<translation>分级表</translation>
</message>
<message>
<source>Classed factors</source>
<translation>分级后的因子</translation>
</message>
<message>
<source>Classed stack</source>
<translation>分级堆栈</translation>
</message>
<message>
<source>Classes from 1, the least prone.</source>
<translation>等级从 1（最不易发）开始。</translation>
</message>
<message>
<source>Classes of “{field}”: {count}.</source>
<translation>“{field}”的类别数：{count}。</translation>
</message>
<message>
<source>Classify factors</source>
<translation>因子分级</translation>
</message>
<message>
<source>Classify map</source>
<translation>地图分区</translation>
</message>
<message>
<source>Coefficient</source>
<translation>系数</translation>
</message>
<message>
<source>Coefficients</source>
<translation>系数</translation>
</message>
<message>
<source>Combines any models into one, which is often better than the best of them.</source>
<translation>将多个模型合为一个，效果常优于其中最好的模型。</translation>
</message>
<message>
<source>Comparison of the methods</source>
<translation>方法比较</translation>
</message>
<message>
<source>Comparisons</source>
<translation>比较</translation>
</message>
<message>
<source>Correlations</source>
<translation>相关系数</translation>
</message>
<message>
<source>Cost (C)</source>
<translation>代价（C）</translation>
</message>
<message>
<source>Cost and gamma are chosen by a grid search in folds of whole features, unless you give them. The report shows the search. Scores are calibrated on held-out samples to run from 0 to 1.</source>
<translation>除非您给定，代价和 gamma 由按整个要素分折的网格搜索选择。报告显示搜索过程。得分用留出样本校准到 0 至 1。</translation>
</message>
<message>
<source>Cost and gamma are chosen on {kept} of the {rows} training cells, thinned by feature.</source>
<translation>代价和 gamma 基于 {rows} 个训练像元中按要素抽稀的 {kept} 个选择。</translation>
</message>
<message>
<source>Cost of a leaf</source>
<translation>叶节点代价</translation>
</message>
<message>
<source>Counted from {occurrences} occurrence cells of {layer}, among {cells} valid cells.</source>
<translation>基于 {cells} 个有效像元中 {layer} 的 {occurrences} 个正样本像元统计。</translation>
</message>
<message>
<source>Cross-validate</source>
<translation>交叉验证</translation>
</message>
<message>
<source>Cross-validating: {methods}.</source>
<translation>正在交叉验证：{methods}。</translation>
</message>
<message>
<source>Cross-validation</source>
<translation>交叉验证</translation>
</message>
<message>
<source>Cross-validation chose {title}. On {features} occurrences that it had never seen, its AUC is {auc:.2f} (95% interval {ci_low:.2f} to {ci_high:.2f}), where 0.5 is guessing and 1 is perfect.</source>
<translation>交叉验证选择了{title}。在它从未见过的 {features} 个正样本上，AUC 为 {auc:.2f}（95% 区间 {ci_low:.2f} 至 {ci_high:.2f}）；0.5 相当于猜测，1 为完美。</translation>
</message>
<message>
<source>Cross-validation on the training samples chose {method}.</source>
<translation>训练样本上的交叉验证选择了 {method}。</translation>
</message>
<message>
<source>Cumulative weights of the classes up to each cut-off. The contrast is greatest in size after {label}.</source>
<translation>至各截断位置的累计权重。对比度的绝对值在 {label} 之后最大。</translation>
</message>
<message>
<source>Curves</source>
<translation>曲线</translation>
</message>
<message>
<source>Cut-off after</source>
<translation>截断位置</translation>
</message>
<message>
<source>Cuts a map into zones from very low to very high, and measures their areas.</source>
<translation>将地图划分为从极低到极高的分区，并量算其面积。</translation>
</message>
<message>
<source>Cuts each factor into the classes that the weights tables need.</source>
<translation>将每个因子划分为权重表所需的等级。</translation>
</message>
<message>
<source>Dask scheduler</source>
<translation>Dask 调度器</translation>
</message>
<message>
<source>Degree of interaction</source>
<translation>交互阶数</translation>
</message>
<message>
<source>Degree of the polynomial</source>
<translation>多项式次数</translation>
</message>
<message>
<source>Degrees of freedom</source>
<translation>自由度</translation>
</message>
<message>
<source>Demo area</source>
<translation>演示区</translation>
</message>
<message>
<source>Derives up to sixteen factors from a DEM, as one stack with named bands.</source>
<translation>由 DEM 提取最多十六个因子，生成带命名波段的堆栈。</translation>
</message>
<message>
<source>Deviance</source>
<translation>偏差</translation>
</message>
<message>
<source>Deviance without factors</source>
<translation>无因子时的偏差</translation>
</message>
<message>
<source>Difference in AUC</source>
<translation>AUC 之差</translation>
</message>
<message>
<source>Directions</source>
<translation>方向</translation>
</message>
<message>
<source>Disbelief</source>
<translation>不信任度</translation>
</message>
<message>
<source>Distance</source>
<translation>距离</translation>
</message>
<message>
<source>Distance (km)</source>
<translation>距离（km）</translation>
</message>
<message>
<source>Distance to</source>
<translation>距离图层</translation>
</message>
<message>
<source>Distance to features</source>
<translation>到要素的距离</translation>
</message>
<message>
<source>Divides each class's share of the occurrences by its share of the area.</source>
<translation>用每级的正样本占比除以其面积占比。</translation>
</message>
<message>
<source>Divides each zone's share of the area by its share of the validation occurrences.</source>
<translation>用各分区的面积占比除以其验证正样本占比。</translation>
</message>
<message>
<source>Do the maps differ?</source>
<translation>各地图有差异吗？</translation>
</message>
<message>
<source>Drainage density is measured within {radius:.0f} m of each cell.</source>
<translation>在每个像元周围 {radius:.0f} m 内计算河网密度。</translation>
</message>
<message>
<source>Dropped as redundant: {names}.</source>
<translation>因冗余而剔除：{names}。</translation>
</message>
<message>
<source>Each branch refines its parent's regression by LogitBoost. Cross-validation chooses the number of boosting rounds and the size of the tree. With few samples the tree is often a single leaf, which means that one regression does as well as any split. The report draws the tree and gives each leaf's equation.</source>
<translation>每个分支用 LogitBoost 改进其父节点的回归。提升轮数和树的大小由交叉验证选择。样本较少时树常只有一个叶节点，表示一个回归已不逊于任何分裂。报告绘出该树并给出各叶节点的方程。</translation>
</message>
<message>
<source>Each cell takes the class of the polygon that holds its centre. Where polygons overlap, the smaller one wins. The field's values become the labels, and whole numbers are kept as the codes.</source>
<translation>每个像元取其中心所在多边形的类别。多边形重叠时取较小者。字段值成为标签，整数值保留为代码。</translation>
</message>
<message>
<source>Each class's bounds, label and share of the cells.</source>
<translation>各级的界限、标签和像元占比。</translation>
</message>
<message>
<source>Each line is a node, with its training cells. A leaf's equation is below.</source>
<translation>每行是一个节点及其训练像元数。叶节点的方程见下文。</translation>
</message>
<message>
<source>Each method was cross-validated on the training samples in {folds} random and {folds} spatial folds (Brenning 2012) of whole features, with its weights, scaling and tuning fitted again in each. The one with the highest mean of the two AUCs was chosen, or an ensemble if it came within one standard error of that. All were then scored once on the validation samples. Intervals and tests are those of DeLong et al. (1988), with each feature as one cluster (Obuchowski 1997). The zones were checked with the seed cell area index (Süzen and Doyuran 2004), and extrapolation after Meyer and Pebesma (2021).</source>
<translation>每种方法在训练样本上按整个要素进行 {folds} 折随机和 {folds} 折空间交叉验证（Brenning 2012），每折重新拟合权重、尺度变换和参数。选取两种 AUC 均值最高者；若集成与之相差不超过一个标准误，则选集成。随后用验证样本对所有方法各评价一次。区间和检验采用 DeLong 等（1988）的方法，每个要素作为一个聚类（Obuchowski 1997）。分区用种子单元面积指数（Süzen 和 Doyuran 2004）检验，外推按 Meyer 和 Pebesma（2021）判断。</translation>
</message>
<message>
<source>Each model is fitted again to the training samples. Its out-of-fold scores put it on a common scale and decide its weight. The result maps, cross-validates and explains like any other model.</source>
<translation>每个模型都用训练样本重新拟合。其折外得分用于统一尺度并决定权重。结果可像其他模型一样制图、交叉验证和解释。</translation>
</message>
<message>
<source>Each model's weight, and its cross-validated AUC.</source>
<translation>各模型的权重及其交叉验证 AUC。</translation>
</message>
<message>
<source>Each round adjusts one coefficient of a node. If empty, cross-validation chooses the number.</source>
<translation>每轮调整节点的一个系数。留空则由交叉验证选择轮数。</translation>
</message>
<message>
<source>Each sample is a point at the centre of a cell. A feature smaller than a cell gets the cell that it lies in. All the cells of one feature go to the same side, because neighbouring cells on both sides would make any map look good.</source>
<translation>每个样本是位于像元中心的点。小于一个像元的要素取其所在像元。同一要素的所有像元分到同一侧，因为相邻像元分处两侧会让任何地图都显得很好。</translation>
</message>
<message>
<source>Each setting was scored by its mean AUC in {folds} folds of whole features, on {rows} cells. Small differences are chance, so the usual values are kept unless others do clearly better.</source>
<translation>每组设置按其在 {rows} 个像元上、按整个要素分 {folds} 折的平均 AUC 评分。微小差异属于偶然，因此除非其他值明显更好，否则保留常用值。</translation>
</message>
<message>
<source>Each tree is grown on its own draw of {draws} of the {rows} training cells.</source>
<translation>每棵树各自从 {rows} 个训练像元中抽取 {draws} 个。</translation>
</message>
<message>
<source>Each zone's bounds and area.</source>
<translation>各分区的界限和面积。</translation>
</message>
<message>
<source>Edited class table</source>
<translation>已编辑的分级表</translation>
</message>
<message>
<source>Elevation</source>
<translation>高程</translation>
</message>
<message>
<source>Elevation (DEM)</source>
<translation>高程（DEM）</translation>
</message>
<message>
<source>Ensemble</source>
<translation>集成</translation>
</message>
<message>
<source>Equation</source>
<translation>方程</translation>
</message>
<message>
<source>Equations of the leaves</source>
<translation>各叶节点的方程</translation>
</message>
<message>
<source>Error</source>
<translation>误差</translation>
</message>
<message>
<source>Error at a score of 0.5</source>
<translation>得分 0.5 处的误差</translation>
</message>
<message>
<source>Errors on held-out features, with occurrences and absences counting equally. The lowest is kept.</source>
<translation>留出要素上的误差，正负样本权重相同。取最低者。</translation>
</message>
<message>
<source>Estimated from the other stations</source>
<translation>由其余站点估计</translation>
</message>
<message>
<source>Estimates how well a model predicts, both within the study area and on new ground.</source>
<translation>估计模型在研究区内和新区域中的预测能力。</translation>
</message>
<message>
<source>Every cell of the study area is an occurrence, so no class can be told from another.</source>
<translation>研究区的每个像元都是正样本，无法区分各等级。</translation>
</message>
<message>
<source>Every factor is used.</source>
<translation>所有因子均被使用。</translation>
</message>
<message>
<source>Evidential belief</source>
<translation>证据信度</translation>
</message>
<message>
<source>Explain a model</source>
<translation>解释模型</translation>
</message>
<message>
<source>Factor</source>
<translation>因子</translation>
</message>
<message>
<source>Factor stack</source>
<translation>因子堆栈</translation>
</message>
<message>
<source>Factors</source>
<translation>因子</translation>
</message>
<message>
<source>Factors are matched by name, and categories by label. A model that uses classes applies its own breaks to an unclassed stack. A category that training never saw counts as neutral.</source>
<translation>因子按名称匹配，类别按标签匹配。使用分级的模型会把自己的断点用于未分级的堆栈。训练中未出现的类别视为中性。</translation>
</message>
<message>
<source>Factors that are correlated share their importance, so each looks weaker than it is.</source>
<translation>相关的因子会分摊重要性，因此各自看起来比实际弱。</translation>
</message>
<message>
<source>Factors to use</source>
<translation>要使用的因子</translation>
</message>
<message>
<source>Factors tried at each split</source>
<translation>每次分裂尝试的因子数</translation>
</message>
<message>
<source>Faults</source>
<translation>断层</translation>
</message>
<message>
<source>Faults, lineaments, rivers or roads. Polygons count by their outlines.</source>
<translation>断层、线性构造、河流或道路。多边形按其轮廓计算。</translation>
</message>
<message>
<source>Features</source>
<translation>要素</translation>
</message>
<message>
<source>Features of {layer} left out because they have no geometry, or no place in this CRS: {count}.</source>
<translation>因没有几何或在此 CRS 中没有位置而排除的 {layer} 要素：{count} 个。</translation>
</message>
<message>
<source>Fewer than 15 stations are too few to fit a variogram, so a linear one is used and the log says so. Stations outside the reference raster count too. Stations at one place are averaged.</source>
<translation>少于 15 个站点不足以拟合变异函数，此时使用线性函数并在日志中说明。参考栅格之外的站点也会计入。位置相同的站点取平均值。</translation>
</message>
<message>
<source>Fewest samples in a leaf</source>
<translation>叶节点最少样本数</translation>
</message>
<message>
<source>Field that names its units</source>
<translation>单元名称字段</translation>
</message>
<message>
<source>Finds factors that merely repeat the others.</source>
<translation>找出只是重复其他因子的因子。</translation>
</message>
<message>
<source>Flow routing</source>
<translation>汇流方法</translation>
</message>
<message>
<source>Folder</source>
<translation>文件夹</translation>
</message>
<message>
<source>Folds</source>
<translation>折数</translation>
</message>
<message>
<source>Folds need at least two occurrence features and two absences. Add more samples to the training data.</source>
<translation>分折至少需要两个正样本要素和两个负样本。请增加训练样本。</translation>
</message>
<message>
<source>For an evidential belief model only.</source>
<translation>仅适用于证据信度模型。</translation>
</message>
<message>
<source>For each factor, the AUC that is lost on held-out samples when its values are shuffled.</source>
<translation>打乱各因子的值后，在留出样本上损失的 AUC。</translation>
</message>
<message>
<source>For the forest and the boosted trees. By default the forest has 500, and boosting finds its own.</source>
<translation>用于随机森林和提升树。默认森林为 500 棵，提升树自动确定。</translation>
</message>
<message>
<source>For the split by expression: the validation features, such as "date" &gt;= '2020-01-01'.</source>
<translation>按表达式划分时的验证要素，如 "date" &gt;= '2020-01-01'。</translation>
</message>
<message>
<source>Frequency ratio</source>
<translation>频率比</translation>
</message>
<message>
<source>Frequency ratio, certainty factor and evidential belief, each feeding a forest and a logistic model tree, as in a study of productive wells on the Booshehr plain.</source>
<translation>频率比、确定性系数和证据信度，分别输入随机森林和逻辑模型树，仿照 Booshehr 平原高产井的一项研究。</translation>
</message>
<message>
<source>From 2 to 3000 points.</source>
<translation>2 至 3000 个点。</translation>
</message>
<message>
<source>From {count} cells. With several degrees of freedom, the VIF is the generalised one to the power of one over their number. A constant factor has none.</source>
<translation>基于 {count} 个像元。自由度大于 1 时，VIF 为广义 VIF 开自由度次方。常数因子没有 VIF。</translation>
</message>
<message>
<source>Gamma</source>
<translation>Gamma</translation>
</message>
<message>
<source>Generalised R²</source>
<translation>广义 R²</translation>
</message>
<message>
<source>Generate map</source>
<translation>生成地图</translation>
</message>
<message>
<source>Geological map</source>
<translation>地质图</translation>
</message>
<message>
<source>Gini importance</source>
<translation>基尼重要性</translation>
</message>
<message>
<source>Gini importance is measured on the training samples, and favours factors with many distinct values, even useless ones. Where the two measures of importance disagree, trust shuffling.</source>
<translation>基尼重要性在训练样本上测得，偏向取值多的因子，即使它们毫无用处。两种重要性不一致时，请以置换重要性为准。</translation>
</message>
<message>
<source>Give the inventory and the factor rasters. A stack from Terrain factors counts as one measured layer. To change a step, choose Plugins ▸ Susceptibility Mapper ▸ Open in the modeler.</source>
<translation>请提供编目和因子栅格。“地形因子”生成的堆栈算作一个数值型图层。如需修改步骤，请选择 插件 ▸ Susceptibility Mapper ▸ 在建模器中打开。</translation>
</message>
<message>
<source>Gives each cell its distance to the nearest point, line or polygon.</source>
<translation>计算每个像元到最近的点、线或多边形的距离。</translation>
</message>
<message>
<source>Gives each cell the length of line per area in a circle round it.</source>
<translation>计算每个像元周围圆内单位面积的线长。</translation>
</message>
<message>
<source>Gives each class's belief, disbelief, uncertainty and plausibility.</source>
<translation>给出每级的信任度、不信任度、不确定度和似然度。</translation>
</message>
<message>
<source>Gives each class's weights W+ and W-, their contrast, and the studentised contrast.</source>
<translation>给出每级的权重 W+ 和 W-、对比度及学生化对比度。</translation>
</message>
<message>
<source>Gives the terrain factors, and the grid. Without it, the first of the other rasters gives the grid.</source>
<translation>提供地形因子和格网。未提供时，格网取自其他栅格中的第一个。</translation>
</message>
<message>
<source>Goes from an inventory and a DEM to a validated map and a report.</source>
<translation>从编目和 DEM 得到经过验证的地图和报告。</translation>
</message>
<message>
<source>Grid search</source>
<translation>网格搜索</translation>
</message>
<message>
<source>Gullies</source>
<translation>冲沟</translation>
</message>
<message>
<source>Gullies: {count}.</source>
<translation>冲沟：{count}。</translation>
</message>
<message>
<source>HTML files</source>
<translation>HTML 文件</translation>
</message>
<message>
<source>Held out</source>
<translation>留出</translation>
</message>
<message>
<source>Held-out AUC. The chosen setting has a frame.</source>
<translation>留出 AUC。带框的是所选设置。</translation>
</message>
<message>
<source>Held-out deviance</source>
<translation>留出偏差</translation>
</message>
<message>
<source>Held-out deviance explained</source>
<translation>已解释的留出偏差</translation>
</message>
<message>
<source>High</source>
<translation>高</translation>
</message>
<message>
<source>Highest</source>
<translation>最高</translation>
</message>
<message>
<source>Hillshade</source>
<translation>山体阴影</translation>
</message>
<message>
<source>Holm's p</source>
<translation>Holm p 值</translation>
</message>
<message>
<source>How dearly a misplaced sample counts. A higher cost follows the samples more closely. If empty, it is searched for.</source>
<translation>错分样本的代价。代价越高，越贴近样本。留空则自动搜索。</translation>
</message>
<message>
<source>How many absences are drawn for each occurrence cell.</source>
<translation>每个正样本像元抽取多少个负样本。</translation>
</message>
<message>
<source>How many factors one term may combine. With 1, the factors' effects simply add up.</source>
<translation>一项最多可组合多少个因子。为 1 时各因子的效应简单相加。</translation>
</message>
<message>
<source>How many processor cores to use; 0 means all. The result does not depend on it.</source>
<translation>使用多少个处理器核心；0 表示全部。结果与此无关。</translation>
</message>
<message>
<source>How many times the folds are drawn. More repeats give a steadier mean.</source>
<translation>重新分折的次数。次数越多，均值越稳定。</translation>
</message>
<message>
<source>How to repeat this study</source>
<translation>如何重复本研究</translation>
</message>
<message>
<source>How well does the map fill gaps in this area?</source>
<translation>地图在本区域填补空白的效果如何？</translation>
</message>
<message>
<source>How well would it do in the next valley?</source>
<translation>它在相邻山谷中表现如何？</translation>
</message>
<message>
<source>If empty, it is chosen by cross-validation. If given, there is no search, and the learning rate is used as it is.</source>
<translation>留空则由交叉验证选择。若给定，则不搜索，学习率按原值使用。</translation>
</message>
<message>
<source>If only part of the DEM was surveyed, give that part as the study area. Otherwise ground that nobody looked at counts as free of occurrences, and the map seems better than it is.</source>
<translation>若只调查了 DEM 的一部分，请将该部分作为研究区。否则无人查看过的地方会被当作未发生，使地图显得比实际更好。</translation>
</message>
<message>
<source>If {layer} is blank on level ground, as QGIS's Aspect leaves it, add a slope layer to fill that in.</source>
<translation>若 {layer} 在平地上为空（QGIS 的坡向工具即如此），请添加坡度图层以填补。</translation>
</message>
<message>
<source>Importance ({method})</source>
<translation>重要性（{method}）</translation>
</message>
<message>
<source>Importance is the AUC that is lost on held-out features when a factor is shuffled, with the model refitted in each fold. A response curve is the samples' mean score when the factor is set to each value in turn. Both describe the model, and neither proves a cause.</source>
<translation>重要性是打乱某因子后在留出要素上损失的 AUC，模型在每折中重新拟合。响应曲线是将因子依次设为各值时样本的平均得分。二者都只描述模型，不能证明因果关系。</translation>
</message>
<message>
<source>Importance of the factors</source>
<translation>因子重要性</translation>
</message>
<message>
<source>In QGIS, choose Plugins ▸ Susceptibility Mapper ▸ Python packages.</source>
<translation>请在 QGIS 中选择 插件 ▸ Susceptibility Mapper ▸ Python 包。</translation>
</message>
<message>
<source>In metres, whatever the CRS. By default, a thirtieth of the reference raster's shorter side. To apply a model to another area, use the same radius in both.</source>
<translation>无论使用何种 CRS，均以米计。默认为参考栅格短边的三十分之一。将模型用于其他区域时，两处应使用相同半径。</translation>
</message>
<message>
<source>Index of entropy</source>
<translation>熵指数</translation>
</message>
<message>
<source>Inside</source>
<translation>范围内</translation>
</message>
<message>
<source>Inside a polygon, give the distance to its edge instead of 0. Use it for geological contacts.</source>
<translation>在多边形内部，给出到其边界的距离而非 0。适用于地质接触带。</translation>
</message>
<message>
<source>Install</source>
<translation>安装</translation>
</message>
<message>
<source>Install downloads the ticked packages with pip, and puts them in your QGIS profile. It needs no administrator, and changes none of QGIS's own packages.</source>
<translation>“安装”会用 pip 下载勾选的包并放入您的 QGIS 用户配置。无需管理员权限，也不会改动 QGIS 自带的包。</translation>
</message>
<message>
<source>Installing. You can close this window and go on working.</source>
<translation>正在安装。您可以关闭此窗口继续工作。</translation>
</message>
<message>
<source>Intercept</source>
<translation>截距</translation>
</message>
<message>
<source>Into how many parts the features are divided, each held out in turn.</source>
<translation>将要素分成多少份，每份轮流留出。</translation>
</message>
<message>
<source>Inventory</source>
<translation>编目</translation>
</message>
<message>
<source>It adds terms that are straight on one side of a knot and zero on the other, and products of them. It then removes terms by generalised cross-validation (GCV). A logistic fit to the remaining terms gives scores from 0 to 1. The report has the equation, GCV and the factors left out.</source>
<translation>它添加在节点一侧为直线、另一侧为零的项及其乘积，再按广义交叉验证（GCV）删项。对剩余各项作逻辑拟合，得到 0 到 1 的得分。报告包含方程、GCV 和被排除的因子。</translation>
</message>
<message>
<source>It derives the factors, drops those that are redundant, draws the samples, and fits each method. The best is chosen by cross-validation on the training samples alone. Only then is every method scored, once, on the validation samples.</source>
<translation>它提取因子、剔除冗余因子、抽取样本并拟合各方法。最佳方法仅由训练样本上的交叉验证选出。之后才用验证样本对每种方法评价一次。</translation>
</message>
<message>
<source>It should cover the catchments above the study area.</source>
<translation>应覆盖研究区上游的汇水区。</translation>
</message>
<message>
<source>Its AUC on the validation samples</source>
<translation>其在验证样本上的 AUC</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<source>Keep gaps as a class</source>
<translation>将空白区保留为一类</translation>
</message>
<message>
<source>Kernel</source>
<translation>核函数</translation>
</message>
<message>
<source>Kilometres of line per km².</source>
<translation>每平方千米的线长（千米）。</translation>
</message>
<message>
<source>Kriged surface</source>
<translation>克里金表面</translation>
</message>
<message>
<source>Kriging</source>
<translation>克里金插值</translation>
</message>
<message>
<source>Kriging needs points with a value of “{field}” at 2 to {limit} different places, and {layer} has {count}. Check the field, and the layer's filter or selection.</source>
<translation>克里金插值需要 2 至 {limit} 个不同位置上“{field}”有值的点，而 {layer} 有 {count} 个。请检查字段以及图层的筛选或选择。</translation>
</message>
<message>
<source>Kriging of {name}</source>
<translation>{name} 的克里金插值</translation>
</message>
<message>
<source>Kriging predicts a station hardly better than the mean of the others. Use it with care.</source>
<translation>克里金对站点的预测几乎不优于其余站点的平均值。请谨慎使用。</translation>
</message>
<message>
<source>Land use</source>
<translation>土地利用</translation>
</message>
<message>
<source>Language</source>
<translation>语言</translation>
</message>
<message>
<source>Larger features are thinned at random, so that they do not dominate. 0 keeps every cell.</source>
<translation>较大的要素会被随机抽稀，以免占据主导。0 表示保留全部像元。</translation>
</message>
<message>
<source>Larger leaves give a smoother map and a smaller model.</source>
<translation>叶节点越大，地图越平滑，模型越小。</translation>
</message>
<message>
<source>Later steps use the cells that have every factor, and the log says how much area each factor costs. Save as .vrt to point to the layers instead of copying them.</source>
<translation>后续步骤只使用具备全部因子的像元，日志会说明每个因子损失多少面积。保存为 .vrt 可引用图层而不复制。</translation>
</message>
<message>
<source>Leaf {number}</source>
<translation>叶节点 {number}</translation>
</message>
<message>
<source>Learning rate</source>
<translation>学习率</translation>
</message>
<message>
<source>Least gain in R²</source>
<translation>R² 最小增量</translation>
</message>
<message>
<source>Leave-one-out error</source>
<translation>留一误差</translation>
</message>
<message>
<source>Leave-one-out error (RMSE)</source>
<translation>留一误差（RMSE）</translation>
</message>
<message>
<source>Leaves</source>
<translation>叶节点数</translation>
</message>
<message>
<source>Leaves in an average tree</source>
<translation>平均每棵树的叶节点数</translation>
</message>
<message>
<source>Left out: {factors}.</source>
<translation>已排除：{factors}。</translation>
</message>
<message>
<source>Left: the variogram, with larger dots for more pairs of stations. Right: each station against its estimate from the others; perfect estimates would lie on the line.</source>
<translation>左：变异函数，站点对越多圆点越大。右：各站实测值与由其余站点所得估计值的对比；完美的估计应落在直线上。</translation>
</message>
<message>
<source>Lengths are in metres, whatever the CRS. Every cell with a height gets every factor, even at an edge or beside a void. Sinks are filled and flats are drained before flow is routed.</source>
<translation>无论使用何种 CRS，长度均以米计。每个有高程的像元都会得到全部因子，即使位于边缘或空洞旁。汇流计算前先填洼并处理平地排水。</translation>
</message>
<message>
<source>Line density</source>
<translation>线密度</translation>
</message>
<message>
<source>Lines</source>
<translation>线</translation>
</message>
<message>
<source>Lines are measured within {radius:.0f} m of each cell.</source>
<translation>在每个像元周围 {radius:.0f} m 内量算线长。</translation>
</message>
<message>
<source>Lithology</source>
<translation>岩性</translation>
</message>
<message>
<source>Logistic model tree</source>
<translation>逻辑模型树</translation>
</message>
<message>
<source>Logistic model tree (LMT)</source>
<translation>逻辑模型树（LMT）</translation>
</message>
<message>
<source>Logistic regression</source>
<translation>逻辑回归</translation>
</message>
<message>
<source>Logistic regression (LR)</source>
<translation>逻辑回归（LR）</translation>
</message>
<message>
<source>Low</source>
<translation>低</translation>
</message>
<message>
<source>Lowest</source>
<translation>最低</translation>
</message>
<message>
<source>MARS found no term worth keeping, so its map is flat. Add samples or other factors.</source>
<translation>MARS 未找到值得保留的项，因此其地图处处相同。请增加样本或其他因子。</translation>
</message>
<message>
<source>METHOD is manual, but BREAKS has no line for: {names}. Add them, or choose a method for the rest.</source>
<translation>METHOD 为 manual，但 BREAKS 中缺少以下因子：{names}。请补充，或为其余因子选择一种方法。</translation>
</message>
<message>
<source>Make demo data</source>
<translation>生成演示数据</translation>
</message>
<message>
<source>Makes up a study area on which to try the plugin.</source>
<translation>虚构一个研究区，用于试用本插件。</translation>
</message>
<message>
<source>Manual breaks</source>
<translation>手动断点</translation>
</message>
<message>
<source>Manual breaks, as in  slope: 6; 14; 24</source>
<translation>手动断点，例如  slope: 6; 14; 24</translation>
</message>
<message>
<source>Map</source>
<translation>地图</translation>
</message>
<message>
<source>Maps</source>
<translation>地图列表</translation>
</message>
<message>
<source>McFadden's R²</source>
<translation>McFadden R²</translation>
</message>
<message>
<source>Mean AUC</source>
<translation>平均 AUC</translation>
</message>
<message>
<source>Mean AUC of the random folds</source>
<translation>随机分折的平均 AUC</translation>
</message>
<message>
<source>Mean AUC of the spatial folds</source>
<translation>空间分折的平均 AUC</translation>
</message>
<message>
<source>Mean deviance</source>
<translation>平均偏差</translation>
</message>
<message>
<source>Mean deviance in {folds} folds of whole features, with a band of one standard error. Lower is better. Past the dashed line, more trees only fit the noise in the training samples.</source>
<translation>按整个要素分 {folds} 折的平均偏差，色带为一个标准误。越低越好。超过虚线后，更多的树只是在拟合训练样本中的噪声。</translation>
</message>
<message>
<source>Mean error (measured less estimated)</source>
<translation>平均误差（实测减估计）</translation>
</message>
<message>
<source>Measure to polygons' outlines</source>
<translation>量至多边形轮廓</translation>
</message>
<message>
<source>Measured</source>
<translation>实测值</translation>
</message>
<message>
<source>Measured factors</source>
<translation>数值型因子</translation>
</message>
<message>
<source>Measured on held-out features; the whiskers are one standard error across folds. Factors that are correlated share their importance, so each looks weaker than it is.</source>
<translation>在留出要素上测得；误差线为各折间的一个标准误。相关的因子会分摊重要性，因此各自看起来比实际弱。</translation>
</message>
<message>
<source>Members</source>
<translation>成员</translation>
</message>
<message>
<source>Merged categories, as in  rock: Soft = Marl; Shale</source>
<translation>合并类别，例如  岩性: 软岩 = 泥灰岩; 页岩</translation>
</message>
<message>
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<source>Methods</source>
<translation>方法</translation>
</message>
<message>
<source>Metres in a unit of height</source>
<translation>每高程单位的米数</translation>
</message>
<message>
<source>Metres to the nearest feature.</source>
<translation>到最近要素的米数。</translation>
</message>
<message>
<source>Missing</source>
<translation>缺失</translation>
</message>
<message>
<source>Missing Python packages: {packages}.</source>
<translation>缺少 Python 包：{packages}。</translation>
</message>
<message>
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<source>Models</source>
<translation>模型列表</translation>
</message>
<message>
<source>Moderate</source>
<translation>中等</translation>
</message>
<message>
<source>More trees give a steadier map and never overfit, but mapping takes longer.</source>
<translation>树越多地图越稳定，且不会过拟合，但制图更慢。</translation>
</message>
<message>
<source>Most cells per feature</source>
<translation>每个要素的最多像元数</translation>
</message>
<message>
<source>Most terms</source>
<translation>最多项数</translation>
</message>
<message>
<source>Multicollinearity</source>
<translation>多重共线性</translation>
</message>
<message>
<source>Multicollinearity (VIF)</source>
<translation>多重共线性（VIF）</translation>
</message>
<message>
<source>Multivariate adaptive regression splines</source>
<translation>多元自适应回归样条</translation>
</message>
<message>
<source>NAMES has {names} names, but the layers have {bands} bands. Give one for each band, LAYERS first.</source>
<translation>NAMES 有 {names} 个名称，但图层共有 {bands} 个波段。请为每个波段提供一个名称，LAYERS 在前。</translation>
</message>
<message>
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<source>Names</source>
<translation>名称列表</translation>
</message>
<message>
<source>Needed for machine learning</source>
<translation>机器学习所必需</translation>
</message>
<message>
<source>Needed for terrain, distances and statistics</source>
<translation>地形、距离和统计所必需</translation>
</message>
<message>
<source>No Dask scheduler answers at {address} ({reason}). Check SCHEDULER, or leave it empty.</source>
<translation>{address} 处没有 Dask 调度器响应（{reason}）。请检查 SCHEDULER，或将其留空。</translation>
</message>
<message>
<source>No cell of {layer} has data in every band. Leave out the empty factor, or check the mask.</source>
<translation>{layer} 没有任何像元在所有波段上都有数据。请去掉空因子，或检查掩膜。</translation>
</message>
<message>
<source>No factor has a VIF above 10, so none is redundant.</source>
<translation>没有因子的 VIF 大于 10，因此没有冗余因子。</translation>
</message>
<message>
<source>No feature of {layer} has a place on {raster}. Check the layer's CRS, filter and selection.</source>
<translation>{layer} 没有要素能定位到 {raster} 上。请检查图层的 CRS、筛选和选择。</translation>
</message>
<message>
<source>No feature of {layer} lies on the data of {raster}. In the raster's CRS the layer spans {layer_extent}, and the raster {raster_extent}. Check the layer's CRS, and that x and y are not swapped.</source>
<translation>{layer} 没有要素落在 {raster} 的数据上。在栅格的 CRS 中，图层范围为 {layer_extent}，栅格范围为 {raster_extent}。请检查图层的 CRS，以及 x 和 y 是否颠倒。</translation>
</message>
<message>
<source>No feature of {layer} meets ABSENCE. Correct it, or leave it empty.</source>
<translation>{layer} 中没有要素满足 ABSENCE。请修改或留空。</translation>
</message>
<message>
<source>No occurrence is left for training. Check VALIDATION_EXPRESSION and VALIDATION_PERCENT.</source>
<translation>没有剩余的正样本可用于训练。请检查 VALIDATION_EXPRESSION 和 VALIDATION_PERCENT。</translation>
</message>
<message>
<source>No occurrence of {layer} in the study area meets VALIDATION_EXPRESSION. Correct it.</source>
<translation>研究区内 {layer} 没有正样本满足 VALIDATION_EXPRESSION。请修改。</translation>
</message>
<message>
<source>No occurrence of {layer} lies on both {raster} and the other maps. Compare maps of one area.</source>
<translation>{layer} 没有正样本同时落在 {raster} 和其他地图上。请比较同一区域的地图。</translation>
</message>
<message>
<source>No split survived pruning, so the tree is one leaf: one regression for the whole area.</source>
<translation>剪枝后没有保留任何分裂，因此树只有一个叶节点：全区使用一个回归。</translation>
</message>
<message>
<source>No stream begins, because STREAM_THRESHOLD is {given:g} km² and the largest catchment is {largest:.3g} km². Lower it, or leave it empty.</source>
<translation>没有形成河道，因为 STREAM_THRESHOLD 为 {given:g} km²，而最大汇水面积为 {largest:.3g} km²。请减小或留空。</translation>
</message>
<message>
<source>None of the absences in {layer} has a cell of its own in the study area. Leave them out to draw some.</source>
<translation>{layer} 的负样本在研究区内都没有独立的像元。请去掉它们，改为随机抽取。</translation>
</message>
<message>
<source>Nothing can be written in {folder} ({reason}). Choose another folder.</source>
<translation>无法写入 {folder}（{reason}）。请选择其他文件夹。</translation>
</message>
<message>
<source>Number of classes</source>
<translation>级数</translation>
</message>
<message>
<source>Number of splits</source>
<translation>划分次数</translation>
</message>
<message>
<source>Number of trees</source>
<translation>树的数量</translation>
</message>
<message>
<source>Observed</source>
<translation>观测</translation>
</message>
<message>
<source>Observed over predicted occurrences</source>
<translation>观测数与预测数之比</translation>
</message>
<message>
<source>Occurrence</source>
<translation>正样本</translation>
</message>
<message>
<source>Occurrences</source>
<translation>正样本</translation>
</message>
<message>
<source>Occurrences (%)</source>
<translation>正样本（%）</translation>
</message>
<message>
<source>Occurrences are</source>
<translation>正样本条件</translation>
</message>
<message>
<source>Odds ratio</source>
<translation>优势比</translation>
</message>
<message>
<source>Of more than 10,000 training cells, 10,000 are used. Large features give up cells first.</source>
<translation>训练像元超过 10000 个时只使用 10000 个。先从大要素中舍弃像元。</translation>
</message>
<message>
<source>Of the chosen method. The folder has it too.</source>
<translation>来自所选方法。文件夹中也有一份。</translation>
</message>
<message>
<source>Offset of the kernel</source>
<translation>核函数常数项</translation>
</message>
<message>
<source>On a good map the index falls from the lowest zone to the highest. It is infinite for a zone with no occurrence.</source>
<translation>好的地图中，该指数从最低分区到最高分区逐级下降。没有正样本的分区为无穷大。</translation>
</message>
<message>
<source>One or more rasters from Classify map.</source>
<translation>“地图分区”生成的一个或多个栅格。</translation>
</message>
<message>
<source>One or more rasters in which a higher score means more prone.</source>
<translation>一个或多个栅格，得分越高越易发。</translation>
</message>
<message>
<source>Only absences of {layer} lie on the data of {raster}. Check the study area.</source>
<translation>{layer} 中只有负样本落在 {raster} 的数据上。请检查研究区。</translation>
</message>
<message>
<source>Only an evidential belief model has {output}, and this one is {method}. Skip that output.</source>
<translation>只有证据信度模型才有 {output}，而此模型是 {method}。请跳过该输出。</translation>
</message>
<message>
<source>Only nodes with more sample cells than this are split.</source>
<translation>只有样本像元多于此数的节点才会分裂。</translation>
</message>
<message>
<source>Only the {count} nodes nearest the root are drawn.</source>
<translation>只绘出最靠近根的 {count} 个节点。</translation>
</message>
<message>
<source>Open in the modeler</source>
<translation>在建模器中打开</translation>
</message>
<message>
<source>Open the demo area</source>
<translation>打开演示区</translation>
</message>
<message>
<source>Optional: faster maps from forests and boosted trees</source>
<translation>可选：加快森林和提升树的制图</translation>
</message>
<message>
<source>Optional: maps made on several computers</source>
<translation>可选：在多台计算机上制图</translation>
</message>
<message>
<source>Or run: {command}</source>
<translation>或运行：{command}</translation>
</message>
<message>
<source>Or select {packages} in the OSGeo4W Setup program.</source>
<translation>或在 OSGeo4W 安装程序中选择 {packages}。</translation>
</message>
<message>
<source>Ordered classes also get cumulative weights, for choosing a cut-off. For polygons, read the studentised contrast by feature: the textbook one counts every cell as separate evidence.</source>
<translation>有序等级还会给出累计权重，用于选择截断值。对多边形，请看按要素计算的学生化对比度：教科书的算法把每个像元都当作独立证据。</translation>
</message>
<message>
<source>Other references</source>
<translation>其他参考文献</translation>
</message>
<message>
<source>Outside: extrapolated</source>
<translation>范围外：外推</translation>
</message>
<message>
<source>Over {splits} different splits, the AUC ran from {auc_min:.2f} to {auc_max:.2f}, with a mean of {auc_mean:.2f}.</source>
<translation>在 {splits} 次不同的划分中，AUC 介于 {auc_min:.2f} 至 {auc_max:.2f}，均值为 {auc_mean:.2f}。</translation>
</message>
<message>
<source>Pearson's correlation; for categories and directions, the canonical correlation, which has no sign.</source>
<translation>皮尔逊相关系数；类别和方向使用没有正负号的典型相关系数。</translation>
</message>
<message>
<source>Penalty for a knot</source>
<translation>节点惩罚</translation>
</message>
<message>
<source>Plausibility</source>
<translation>似然度</translation>
</message>
<message>
<source>Points with the fields presence (1 or 0), feature (the inventory feature's id) and role.</source>
<translation>含 presence（1 或 0）、feature（编目要素的 id）和 role 字段的点。</translation>
</message>
<message>
<source>Polygons</source>
<translation>多边形</translation>
</message>
<message>
<source>Polygons outside which every band is no-data. Give the area that was surveyed.</source>
<translation>这些多边形之外的所有波段均为无数据。请提供实际调查过的区域。</translation>
</message>
<message>
<source>Polygons, such as lithology or soils, that become a categorical factor.</source>
<translation>岩性或土壤等多边形，将成为类别因子。</translation>
</message>
<message>
<source>Predicted absence</source>
<translation>预测为负</translation>
</message>
<message>
<source>Predicted occurrence</source>
<translation>预测为正</translation>
</message>
<message>
<source>Prediction rate</source>
<translation>预测率</translation>
</message>
<message>
<source>Predictors tried at each split</source>
<translation>每次分裂尝试的预测变量数</translation>
</message>
<message>
<source>Prepare samples</source>
<translation>准备样本</translation>
</message>
<message>
<source>Present</source>
<translation>已安装</translation>
</message>
<message>
<source>Present ({version})</source>
<translation>已安装（{version}）</translation>
</message>
<message>
<source>Pruning</source>
<translation>剪枝</translation>
</message>
<message>
<source>Python packages</source>
<translation>Python 包</translation>
</message>
<message>
<source>Python packages…</source>
<translation>Python 包…</translation>
</message>
<message>
<source>Question</source>
<translation>问题</translation>
</message>
<message>
<source>R calls this mtry. If empty: the square root of the number of predictors, rounded down.</source>
<translation>R 中称为 mtry。留空时取预测变量数的平方根并向下取整。</translation>
</message>
<message>
<source>ROC and AUC</source>
<translation>ROC 与 AUC</translation>
</message>
<message>
<source>Radius (m)</source>
<translation>半径（m）</translation>
</message>
<message>
<source>Radius of TPI (m)</source>
<translation>TPI 半径（m）</translation>
</message>
<message>
<source>Radius of drainage density (m)</source>
<translation>河网密度半径（m）</translation>
</message>
<message>
<source>Radius used (m)</source>
<translation>所用半径（m）</translation>
</message>
<message>
<source>Rain gauges</source>
<translation>雨量站</translation>
</message>
<message>
<source>Random folds</source>
<translation>随机分折</translation>
</message>
<message>
<source>Random folds hold out whole features from all over the area: they tell how well the map fills gaps. Spatial folds hold out whole regions with equally many occurrences: they tell how well it would do in the next valley.</source>
<translation>随机分折从全区留出整个要素，反映地图填补空白的能力。空间分折留出正样本数相等的整片区域，反映它在相邻山谷中的表现。</translation>
</message>
<message>
<source>Random forest</source>
<translation>随机森林</translation>
</message>
<message>
<source>Random forest (RF)</source>
<translation>随机森林（RF）</translation>
</message>
<message>
<source>Random seed</source>
<translation>随机种子</translation>
</message>
<message>
<source>Rasters of measurements, such as slope, or whole stacks. A stack's bands keep their kinds.</source>
<translation>坡度等测量值栅格，或整个堆栈。堆栈中的波段保留其类型。</translation>
</message>
<message>
<source>Rasters whose values are codes, such as lithology or land use.</source>
<translation>数值为代码的栅格，如岩性或土地利用。</translation>
</message>
<message>
<source>Rates each class from -1 (no occurrences) to 1 (nothing but occurrences).</source>
<translation>为每级评分，从 -1（没有正样本）到 1（全是正样本）。</translation>
</message>
<message>
<source>Recommended: plots in reports</source>
<translation>推荐：报告中的图表</translation>
</message>
<message>
<source>Reference raster</source>
<translation>参考栅格</translation>
</message>
<message>
<source>Relative influence</source>
<translation>相对影响</translation>
</message>
<message>
<source>Remove installed packages</source>
<translation>移除已安装的包</translation>
</message>
<message>
<source>Remove the packages that were installed from this window? QGIS's own packages stay.</source>
<translation>要移除通过此窗口安装的包吗？QGIS 自带的包会保留。</translation>
</message>
<message>
<source>Repeats of the folds</source>
<translation>分折重复次数</translation>
</message>
<message>
<source>Report</source>
<translation>报告</translation>
</message>
<message>
<source>Response curves</source>
<translation>响应曲线</translation>
</message>
<message>
<source>Rivers</source>
<translation>河流</translation>
</message>
<message>
<source>Rivers, faults, roads or any other vector layer.</source>
<translation>河流、断层、道路或其他矢量图层。</translation>
</message>
<message>
<source>Rivers, faults, roads or other layers. The distance to each becomes a factor.</source>
<translation>河流、断层、道路或其他图层。到每个图层的距离成为一个因子。</translation>
</message>
<message>
<source>Roads</source>
<translation>道路</translation>
</message>
<message>
<source>Run a whole study…</source>
<translation>运行完整研究…</translation>
</message>
<message>
<source>SPLIT=expression and VALIDATION_EXPRESSION go together. Set both, or neither.</source>
<translation>SPLIT=expression 与 VALIDATION_EXPRESSION 须配合使用。请同时设置或都不设置。</translation>
</message>
<message>
<source>Samples</source>
<translation>样本</translation>
</message>
<message>
<source>Score</source>
<translation>得分</translation>
</message>
<message>
<source>Scores maps on validation samples, and tests whether they differ.</source>
<translation>用验证样本评价地图，并检验它们是否有差异。</translation>
</message>
<message>
<source>Seed cell area index (SCAI)</source>
<translation>种子单元面积指数（SCAI）</translation>
</message>
<message>
<source>Semivariance</source>
<translation>半方差</translation>
</message>
<message>
<source>Sensitivity</source>
<translation>灵敏度</translation>
</message>
<message>
<source>Set BAND to the band of {layer} that holds the heights. Its bands are: {bands}.</source>
<translation>请将 BAND 设为 {layer} 中存放高程的波段。其波段为：{bands}。</translation>
</message>
<message>
<source>Settings</source>
<translation>设置</translation>
</message>
<message>
<source>Shape of the variogram</source>
<translation>变异函数类型</translation>
</message>
<message>
<source>Share of the area, most prone first</source>
<translation>面积占比（由高到低）</translation>
</message>
<message>
<source>Share of the occurrences</source>
<translation>正样本占比</translation>
</message>
<message>
<source>Shows which factors a model relies on, and how its score responds to each.</source>
<translation>显示模型依赖哪些因子，以及得分如何随各因子变化。</translation>
</message>
<message>
<source>Slope exponent of LS</source>
<translation>LS 的坡度指数</translation>
</message>
<message>
<source>Some terms cover only occurrences or only absences. A weak prior keeps the coefficients finite.</source>
<translation>某些项只覆盖正样本或只覆盖负样本。弱先验使系数保持有限。</translation>
</message>
<message>
<source>Some values of {factors} have only occurrences or only absences, so ordinary coefficients would be infinite. A weak prior keeps them finite. To avoid it, merge rare categories or add samples.</source>
<translation>{factors} 的某些取值只有正样本或只有负样本，普通系数会是无穷大。弱先验使其保持有限。要避免这种情况，请合并稀有类别或增加样本。</translation>
</message>
<message>
<source>Spatial folds</source>
<translation>空间分折</translation>
</message>
<message>
<source>Specificity</source>
<translation>特异度</translation>
</message>
<message>
<source>Spherical, exponential and linear variograms are fitted, and the one that best predicts each station from the others is used. The log gives it and that leave-one-out error, in the field's unit.</source>
<translation>拟合球状、指数和线性变异函数，并选用由其余站点预测各站效果最好的一种。日志给出该函数及其留一误差，单位与字段相同。</translation>
</message>
<message>
<source>Split</source>
<translation>划分方式</translation>
</message>
<message>
<source>Splits in a tree</source>
<translation>每棵树的分裂数</translation>
</message>
<message>
<source>Spreads values measured at stations, such as rainfall, over the grid by ordinary kriging.</source>
<translation>用普通克里金法将降雨量等站点观测值插值到格网。</translation>
</message>
<message>
<source>Springs</source>
<translation>泉</translation>
</message>
<message>
<source>Springs and gullies are drawn at random from two probability rasters, which are saved too. They are the best possible maps, with an AUC of about 0.88, so you can see how close a method comes.</source>
<translation>泉和冲沟从两个概率栅格中随机抽取，这两个栅格也会保存。它们是理论上最好的地图，AUC 约为 0.88，可据此了解各方法的差距。</translation>
</message>
<message>
<source>Springs: {count}.</source>
<translation>泉：{count}。</translation>
</message>
<message>
<source>Stack factors</source>
<translation>堆叠因子</translation>
</message>
<message>
<source>Standard deviation of their values</source>
<translation>站点值的标准差</translation>
</message>
<message>
<source>Standard error</source>
<translation>标准误</translation>
</message>
<message>
<source>Stations</source>
<translation>站点</translation>
</message>
<message>
<source>Stations of {layer} left out because “{field}” is empty: {count}.</source>
<translation>因“{field}”为空而排除的 {layer} 站点：{count} 个。</translation>
</message>
<message>
<source>Stations that share a place are averaged: {count} values at {places} places.</source>
<translation>位置相同的站点已取平均：{places} 个位置上的 {count} 个值。</translation>
</message>
<message>
<source>Stations with no value are left out.</source>
<translation>没有数值的站点将被排除。</translation>
</message>
<message>
<source>Step</source>
<translation>步长</translation>
</message>
<message>
<source>Stop</source>
<translation>停止</translation>
</message>
<message>
<source>Stopped. Nothing was changed.</source>
<translation>已停止。未作任何更改。</translation>
</message>
<message>
<source>Stream threshold (km²)</source>
<translation>河道阈值（km²）</translation>
</message>
<message>
<source>Streams begin where the catchment reaches {area:.3g} km².</source>
<translation>汇水面积达到 {area:.3g} km² 处开始形成河道。</translation>
</message>
<message>
<source>Study area</source>
<translation>研究区</translation>
</message>
<message>
<source>Success rate</source>
<translation>成功率</translation>
</message>
<message>
<source>Support vector machine</source>
<translation>支持向量机</translation>
</message>
<message>
<source>Support vector machine (SVM)</source>
<translation>支持向量机（SVM）</translation>
</message>
<message>
<source>Support vectors</source>
<translation>支持向量数</translation>
</message>
<message>
<source>Susceptibility</source>
<translation>易发性</translation>
</message>
<message>
<source>Susceptibility map</source>
<translation>易发性图</translation>
</message>
<message>
<source>Susceptibility models</source>
<translation>易发性模型</translation>
</message>
<message>
<source>Susceptibility study of {layer}</source>
<translation>{layer} 的易发性研究</translation>
</message>
<message>
<source>Switch this off to make cells with no class no-data. They are then left out of every later step.</source>
<translation>关闭后，没有类别的像元将成为无数据，并在之后的所有步骤中被排除。</translation>
</message>
<message>
<source>Tables: fr (frequency ratio), cf (certainty factor), ebf (evidential belief), woe (weights of evidence), ioe (index of entropy). Learners: rf (random forest), lmt (logistic model tree), svm (support vector machine), brt (boosted trees), mars (regression splines), lr (logistic regression). A name such as cf-rf is a hybrid. ensemble combines the others.</source>
<translation>权重表：fr（频率比）、cf（确定性系数）、ebf（证据信度）、woe（证据权）、ioe（熵指数）。学习器：rf（随机森林）、lmt（逻辑模型树）、svm（支持向量机）、brt（提升树）、mars（回归样条）、lr（逻辑回归）。cf-rf 之类的名称表示混合模型。ensemble 集成其他方法。</translation>
</message>
<message>
<source>Term</source>
<translation>项</translation>
</message>
<message>
<source>Terms</source>
<translation>项数</translation>
</message>
<message>
<source>Terms are no longer added once the next would raise R² by less than this.</source>
<translation>当下一项使 R² 的提高小于此值时，不再添加。</translation>
</message>
<message>
<source>Terms that are constant in the samples, or follow from others, were left out of: {factors}.</source>
<translation>以下因子中在样本里为常数或可由其他项推出的项已被排除：{factors}。</translation>
</message>
<message>
<source>Terms, with the intercept</source>
<translation>项数（含截距）</translation>
</message>
<message>
<source>Terrain factors</source>
<translation>地形因子</translation>
</message>
<message>
<source>The AUC and the confusion measures of each map.</source>
<translation>各地图的 AUC 和混淆指标。</translation>
</message>
<message>
<source>The AUC is the chance that an occurrence scores above an absence: 0.5 is guessing, and 1 is perfect. Its error, interval and tests are DeLong's, with each feature's cells counted as one piece of evidence.</source>
<translation>AUC 是正样本得分高于负样本的概率：0.5 相当于猜测，1 为完美。其误差、区间和检验采用 DeLong 法，同一要素的像元算作一份证据。</translation>
</message>
<message>
<source>The AUC of each fold, with the mean in red; and one draw of the spatial folds, a colour each, with occurrences as dots and absences as crosses.</source>
<translation>各折的 AUC，红色为均值；以及一次空间分折，每折一种颜色，圆点为正样本，叉号为负样本。</translation>
</message>
<message>
<source>The AUC of every fold.</source>
<translation>每折的 AUC。</translation>
</message>
<message>
<source>The AUC on the validation samples, with its 95% interval, and in cross-validation on the training samples. The methods are in the order of the latter, which alone decided the choice.</source>
<translation>验证样本上的 AUC 及其 95% 区间，以及训练样本上的交叉验证 AUC。各方法按后者排序，选择也仅由后者决定。</translation>
</message>
<message>
<source>The CRS of {layer} is in feet, but its heights are taken as metres. If they are in feet too, set Z_FACTOR to 0.3048.</source>
<translation>{layer} 的 CRS 单位为英尺，但其高程被视为米。若高程也是英尺，请将 Z_FACTOR 设为 0.3048。</translation>
</message>
<message>
<source>The Dask scheduler at {address} has no workers. Start some.</source>
<translation>{address} 处的 Dask 调度器没有工作进程。请先启动。</translation>
</message>
<message>
<source>The absences are those of the inventory.</source>
<translation>负样本来自编目。</translation>
</message>
<message>
<source>The absences of {layer} lie in one region, so there can be no spatial folds. Spread them over the area.</source>
<translation>{layer} 的负样本集中在一个区域，无法进行空间分折。请使其分布于全区。</translation>
</message>
<message>
<source>The address of your own Dask cluster, as in tcp://host:8786. Its workers must see the stack under the same path. Leave it empty to work on this computer.</source>
<translation>您自己的 Dask 集群地址，如 tcp://host:8786。各工作进程必须能以相同路径访问堆栈。留空则在本机计算。</translation>
</message>
<message>
<source>The area has coordinates in UTM zone 39N, but shows no real place.</source>
<translation>该区域使用 UTM 39N 带坐标，但不对应任何真实地点。</translation>
</message>
<message>
<source>The area that was surveyed. Samples and maps are confined to it.</source>
<translation>实际调查过的区域。样本和地图均限于其内。</translation>
</message>
<message>
<source>The area that was surveyed. Samples, and so absences, come only from inside it.</source>
<translation>实际调查过的区域。样本（包括负样本）只取自其内部。</translation>
</message>
<message>
<source>The area under each curve is in brackets. The dotted line is guessing.</source>
<translation>括号内为各曲线下的面积。虚线表示随机猜测。</translation>
</message>
<message>
<source>The band that holds the heights, if the raster has several and none is called elevation.</source>
<translation>存放高程的波段；用于栅格有多个波段且均不叫 elevation 的情况。</translation>
</message>
<message>
<source>The bands of {layer} have no names; Save As and Merge drop them. Use the original stack, or name the bands with NAMES in Stack factors.</source>
<translation>{layer} 的波段没有名称；“另存为”和“合并”会丢失名称。请使用原始堆栈，或在“堆叠因子”中用 NAMES 命名波段。</translation>
</message>
<message>
<source>The blocks of the spatial split are {side:.0f} m wide.</source>
<translation>空间划分的区块宽 {side:.0f} m。</translation>
</message>
<message>
<source>The catchment at which a stream begins. By default 1 km², or less on a small DEM.</source>
<translation>河道起始处的汇水面积。默认 1 km²，DEM 较小时取更小值。</translation>
</message>
<message>
<source>The cells to use. Without them, all valid cells are used, or 250,000 drawn at random.</source>
<translation>要使用的像元。未提供时使用全部有效像元，或随机抽取 250000 个。</translation>
</message>
<message>
<source>The circle that a cell is compared with. It always holds the eight neighbours.</source>
<translation>与像元比较的圆形范围。始终包含八个邻元。</translation>
</message>
<message>
<source>The class table has no classes for any of these factors: {names}.</source>
<translation>分级表中没有以下任何因子的分级：{names}。</translation>
</message>
<message>
<source>The class table's rows for {names} are passed over: no such factor is in use.</source>
<translation>已跳过分级表中 {names} 的行：未使用此名称的因子。</translation>
</message>
<message>
<source>The class table, “{name}”</source>
<translation>分级表中的“{name}”</translation>
</message>
<message>
<source>The classes of each factor, with their breaks.</source>
<translation>各因子的等级及其断点。</translation>
</message>
<message>
<source>The cluster at {address} could not do the work ({reason}). Install this version of the plugin's core, with GDAL, on the scheduler and on every worker.</source>
<translation>{address} 处的集群无法完成任务（{reason}）。请在调度器和每个工作节点上安装此版本的插件核心及 GDAL。</translation>
</message>
<message>
<source>The computer ran out of memory. Use a smaller area, larger cells or fewer samples.</source>
<translation>计算机内存不足。请缩小区域、增大像元或减少样本。</translation>
</message>
<message>
<source>The connection to the Dask scheduler at {address} was lost. Run again.</source>
<translation>与 {address} 处 Dask 调度器的连接已中断。请重新运行。</translation>
</message>
<message>
<source>The constant in the sigmoid and polynomial kernels, which libsvm calls coef0. If empty: −1 for sigmoid, and 1 for polynomial.</source>
<translation>sigmoid 核和多项式核中的常数，libsvm 称为 coef0。留空时 sigmoid 取 −1，多项式取 1。</translation>
</message>
<message>
<source>The coordinates of {layer} ({x:g}, {y:g}) do not fit its CRS: degrees and metres are mixed up. Give it its true CRS with Assign projection.</source>
<translation>{layer} 的坐标（{x:g}, {y:g}）与其 CRS 不符：度和米混淆了。请用“指定投影”设置正确的 CRS。</translation>
</message>
<message>
<source>The cross-validated AUC is {random:.3f} within the study area, and {spatial:.3f} on new ground.</source>
<translation>交叉验证 AUC 在研究区内为 {random:.3f}，在新区域为 {spatial:.3f}。</translation>
</message>
<message>
<source>The curves and the tables.</source>
<translation>曲线和表格。</translation>
</message>
<message>
<source>The description of “{name}” in {layer} is damaged. Make the stack again with Stack factors.</source>
<translation>{layer} 中“{name}”的描述已损坏。请用“堆叠因子”重新生成堆栈。</translation>
</message>
<message>
<source>The difference between each two maps.</source>
<translation>每两幅地图之间的差异。</translation>
</message>
<message>
<source>The distance is in metres, whatever the CRS, from the cell's centre to the feature itself. Features outside the reference raster count too, so do not clip the layer to the study area.</source>
<translation>无论使用何种 CRS，距离均以米计，从像元中心量至要素本身。参考栅格之外的要素也会计入，因此请勿按研究区裁剪图层。</translation>
</message>
<message>
<source>The distance to {layer} would give the answer away, since it is the inventory. Leave it out.</source>
<translation>{layer} 就是编目，到它的距离会泄露答案。请将其去掉。</translation>
</message>
<message>
<source>The ensemble's weights: {weights}.</source>
<translation>集成权重：{weights}。</translation>
</message>
<message>
<source>The estimate at each cell's centre.</source>
<translation>各像元中心的估计值。</translation>
</message>
<message>
<source>The expression {parameter} does not work on {layer}: {reason}</source>
<translation>表达式 {parameter} 无法用于 {layer}：{reason}</translation>
</message>
<message>
<source>The factor's name. By default, the field's.</source>
<translation>因子名称。默认为字段名。</translation>
</message>
<message>
<source>The factor's name. By default, the layer's name followed by _density.</source>
<translation>因子名称。默认为图层名加 _density。</translation>
</message>
<message>
<source>The factor's name. By default, the layer's name followed by _distance.</source>
<translation>因子名称。默认为图层名加 _distance。</translation>
</message>
<message>
<source>The factors are not independent, so read the map as a ranking, not a probability.</source>
<translation>因子并不独立，因此应将地图视为排序而非概率。</translation>
</message>
<message>
<source>The factors do not overlap: no cell has them all. Check the extents and CRSs of: {names}.</source>
<translation>各因子没有重叠：没有像元具备全部因子。请检查以下因子的范围和 CRS：{names}。</translation>
</message>
<message>
<source>The factors have more than {limit} categories in all. Merge some with Classify factors.</source>
<translation>各因子的类别总数超过 {limit}。请用“因子分级”合并一部分。</translation>
</message>
<message>
<source>The factors were aligned to cells of {across:.3g} × {down:.3g} m. While any had a variance inflation factor above 10 (generalised after Fox and Monette 1992), the worst was dropped. That left: {names}. For the weights tables and hybrids, they were cut into at most {classes} classes by the method “{method}”; natural breaks are the exact ones of Fisher (1958).</source>
<translation>各因子被对齐到 {across:.3g} × {down:.3g} m 的像元。只要有因子的方差膨胀因子大于 10（按 Fox 和 Monette 1992 推广），就剔除最严重者。保留的因子为：{names}。对权重表和混合模型，按“{method}”方法将其分为至多 {classes} 级；自然断点采用 Fisher（1958）的精确解。</translation>
</message>
<message>
<source>The features could not be turned into cells.</source>
<translation>无法将要素转换为像元。</translation>
</message>
<message>
<source>The field “{field}” of {layer}</source>
<translation>{layer} 的字段“{field}”</translation>
</message>
<message>
<source>The field “{field}” of {layer} has {count} different values, and a factor must have fewer than {limit} classes. Choose the field that names the classes, or group its values.</source>
<translation>{layer} 的字段“{field}”有 {count} 个不同的值，而因子的类别必须少于 {limit} 个。请选择表示类别名称的字段，或将其值分组。</translation>
</message>
<message>
<source>The field “{field}” of {layer} holds only two values, so some features may be absences. In Prepare samples, set PRESENCE to {presence} and ABSENCE to {absence}; or set PRESENCE to true to take every feature as an occurrence.</source>
<translation>{layer} 的字段“{field}”只有两种值，因此部分要素可能是负样本。请在“准备样本”中将 PRESENCE 设为 {presence}，将 ABSENCE 设为 {absence}；或将 PRESENCE 设为 true，把所有要素当作正样本。</translation>
</message>
<message>
<source>The field “{field}” of {layer} is empty in this area. Choose the field that names the classes.</source>
<translation>{layer} 的字段“{field}”在此区域内为空。请选择表示类别名称的字段。</translation>
</message>
<message>
<source>The first {shown} of {count} rows.</source>
<translation>共 {count} 行，显示前 {shown} 行。</translation>
</message>
<message>
<source>The fitted model, its settings, and the importance of the factors.</source>
<translation>拟合后的模型、其设置及因子重要性。</translation>
</message>
<message>
<source>The fitted model. Generate map applies it to this area or to another.</source>
<translation>拟合后的模型。“生成地图”可将其用于本区域或其他区域。</translation>
</message>
<message>
<source>The folder also holds {methods} from an earlier study. Do not validate those with this study's samples.</source>
<translation>文件夹中还有先前研究的 {methods}。请勿用本研究的样本验证它们。</translation>
</message>
<message>
<source>The folder gets a DEM, lithology as polygons and as a raster, land use, rivers, faults, roads, rain gauges, springs with their yield in litres per second, and gullies. Springs and gullies have a date.</source>
<translation>文件夹中将生成 DEM、多边形和栅格形式的岩性、土地利用、河流、断层、道路、雨量站、带流量（升/秒）的泉以及冲沟。泉和冲沟带有日期。</translation>
</message>
<message>
<source>The folder keeps every stack, sample, model, map and table, ready for the single algorithms.</source>
<translation>文件夹保存所有堆栈、样本、模型、地图和表格，可直接用于各单项算法。</translation>
</message>
<message>
<source>The folder {folder} does not exist. Create it, or choose another place for {file}.</source>
<translation>文件夹 {folder} 不存在。请创建它，或为 {file} 选择其他位置。</translation>
</message>
<message>
<source>The forest</source>
<translation>森林</translation>
</message>
<message>
<source>The heights of {layer} are in feet, and are turned into metres.</source>
<translation>{layer} 的高程单位为英尺，已换算为米。</translation>
</message>
<message>
<source>The highest zone covers {area_percent:.1f}% of the area and holds {occurrence_percent:.1f}% of the occurrences.</source>
<translation>最高分区占面积的 {area_percent:.1f}%，包含 {occurrence_percent:.1f}% 的正样本。</translation>
</message>
<message>
<source>The importance and the response curves, drawn.</source>
<translation>重要性和响应曲线图。</translation>
</message>
<message>
<source>The index does not fall at every step.</source>
<translation>该指数并非逐级下降。</translation>
</message>
<message>
<source>The index falls at every step.</source>
<translation>该指数逐级下降。</translation>
</message>
<message>
<source>The index is the grey bar over the red one. It should fall from the lowest zone to the highest.</source>
<translation>该指数是灰条与红条之比，应从最低分区到最高分区逐级下降。</translation>
</message>
<message>
<source>The installation failed, and nothing was changed. Check the internet connection and the log.</source>
<translation>安装失败，未作任何更改。请检查网络连接和日志。</translation>
</message>
<message>
<source>The kernel of the methods whose names end in svm.</source>
<translation>名称以 svm 结尾的方法所用的核函数。</translation>
</message>
<message>
<source>The last six route flow, which takes up to 60 bytes of memory for each cell.</source>
<translation>后六个因子需要汇流计算，每个像元最多占用 60 字节内存。</translation>
</message>
<message>
<source>The leave-one-out error (RMSE) at the {count} stations is {rmse:.4g}.</source>
<translation>{count} 个站点的留一误差（RMSE）为 {rmse:.4g}。</translation>
</message>
<message>
<source>The log counts every feature that is left out, with the reason.</source>
<translation>日志会统计每个被排除的要素及原因。</translation>
</message>
<message>
<source>The machine</source>
<translation>支持向量机</translation>
</message>
<message>
<source>The machine is fitted to {kept} of the {rows} training cells, thinned by feature.</source>
<translation>支持向量机基于 {rows} 个训练像元中按要素抽稀的 {kept} 个拟合。</translation>
</message>
<message>
<source>The map combines the factors by the certainty factor rule. There each value is held a little short of ±1, so that one class cannot overrule all the other factors.</source>
<translation>地图按确定性系数规则合并各因子。合并时各值略小于 ±1，以免某一级压倒所有其他因子。</translation>
</message>
<message>
<source>The map is the belief after Dempster's rule has combined the factors. Generate map can also write the other three.</source>
<translation>地图是按 Dempster 规则合并各因子后的信任度。“生成地图”也可输出另外三项。</translation>
</message>
<message>
<source>The map is the posterior probability. With the model or the report comes the Agterberg–Cheng test of whether the factors are independent enough to take it literally.</source>
<translation>地图是后验概率。输出模型或报告时会进行 Agterberg–Cheng 检验，判断因子是否足够独立，使其可按概率解读。</translation>
</message>
<message>
<source>The map is the sum of each class's frequency ratio times its factor's weight.</source>
<translation>地图是各级频率比与其因子权重的乘积之和。</translation>
</message>
<message>
<source>The map of units.</source>
<translation>单元分布图。</translation>
</message>
<message>
<source>The map relies most on: {names}.</source>
<translation>地图最依赖的因子：{names}。</translation>
</message>
<message>
<source>The model file {path} does not exist. Check its path.</source>
<translation>模型文件 {path} 不存在。请检查路径。</translation>
</message>
<message>
<source>The model has too few absences to compare cells with, so only unseen classes are outside.</source>
<translation>模型的负样本太少，无法与像元比较，因此只有未见过的等级算作范围之外。</translation>
</message>
<message>
<source>The model needs the values of “{name}”, but {layer} holds classes. Use the unclassed stack.</source>
<translation>模型需要“{name}”的数值，但 {layer} 存放的是等级。请使用未分级的堆栈。</translation>
</message>
<message>
<source>The model takes “{name}” as categories, but {layer} does not. Stack it under CATEGORICAL.</source>
<translation>模型将“{name}”视为类别，但 {layer} 不是。请在 CATEGORICAL 中堆叠。</translation>
</message>
<message>
<source>The model with the lowest GCV is kept.</source>
<translation>保留 GCV 最低的模型。</translation>
</message>
<message>
<source>The model would be larger than {limit} MB. Use fewer trees, members or samples.</source>
<translation>模型将大于 {limit} MB。请减少树、成员或样本。</translation>
</message>
<message>
<source>The model's whole recipe is fitted again in each fold: weights, scaling and tuning included.</source>
<translation>模型的整个流程在每折中重新拟合，包括权重、尺度变换和调参。</translation>
</message>
<message>
<source>The most terms before pruning. If empty: twice the predictors, within 20 to 200, plus 1.</source>
<translation>剪枝前的最多项数。留空时取预测变量数的两倍（限于 20 至 200）再加 1。</translation>
</message>
<message>
<source>The names of other bands that hold directions in degrees, with -1 for flat ground.</source>
<translation>其他以度表示方向的波段名称，平地为 -1。</translation>
</message>
<message>
<source>The names of the bands to use, with commas between them. Leave it empty to use all.</source>
<translation>要使用的波段名称，以逗号分隔。留空则全部使用。</translation>
</message>
<message>
<source>The number of splits in each tree. With 1, the factors' effects simply add up. If empty: 3 with fewer than 250 occurrences or absences, and 5 otherwise.</source>
<translation>每棵树的分裂次数。为 1 时各因子的效应简单相加。留空时：正样本或负样本少于 250 个取 3，否则取 5。</translation>
</message>
<message>
<source>The number of trees is chosen on {kept} of the {rows} training cells, thinned by feature.</source>
<translation>树的数量基于 {rows} 个训练像元中按要素抽稀的 {kept} 个选择。</translation>
</message>
<message>
<source>The occurrences span only {percent:.0f}% of the mapped area. If the rest was never surveyed, the AUC of {map}, {auc:.3f}, is too high: inside their hull it is {hull:.3f}. Give the surveyed area as MASK.</source>
<translation>正样本只分布在制图区域的 {percent:.0f}%。若其余部分从未调查，则 {map} 的 AUC（{auc:.3f}）偏高：在正样本的凸包内为 {hull:.3f}。请将调查区域作为 MASK。</translation>
</message>
<message>
<source>The output takes this raster's grid and CRS.</source>
<translation>输出采用此栅格的格网和 CRS。</translation>
</message>
<message>
<source>The output {output} would replace the input {file}. Choose another file.</source>
<translation>输出 {output} 将覆盖输入 {file}。请选择其他文件。</translation>
</message>
<message>
<source>The packages are in use. Restart QGIS, and remove them before you run anything.</source>
<translation>这些包正在使用。请重启 QGIS，并在运行任何算法之前移除。</translation>
</message>
<message>
<source>The packages are installed and ready to use.</source>
<translation>包已安装，可以使用。</translation>
</message>
<message>
<source>The packages are removed. Restart QGIS before you install them again.</source>
<translation>包已移除。再次安装前请重启 QGIS。</translation>
</message>
<message>
<source>The plots are left out.</source>
<translation>图表已省略。</translation>
</message>
<message>
<source>The points of each curve.</source>
<translation>各曲线上的点。</translation>
</message>
<message>
<source>The power of the polynomial kernel. The other kernels ignore it.</source>
<translation>多项式核的次数。其他核忽略此项。</translation>
</message>
<message>
<source>The presence field of {layer} holds “{value}”. Use 1 and 0, true and false, or yes and no.</source>
<translation>{layer} 的 presence 字段含有“{value}”。请使用 1 和 0、true 和 false，或 yes 和 no。</translation>
</message>
<message>
<source>The radius of TPI is cut to {radius:.4g} m, which is {cells} cells.</source>
<translation>TPI 半径已缩小为 {radius:.4g} m，即 {cells} 个像元。</translation>
</message>
<message>
<source>The report gives each coefficient with its standard error, p-value and odds ratio. The cells of one polygon count as one piece of evidence in the errors. Each category is compared with the commonest.</source>
<translation>报告给出各系数及其标准误、p 值和优势比。计算误差时，同一多边形的像元算作一份证据。各类别与最常见的类别比较。</translation>
</message>
<message>
<source>The report has the deviance curve and each factor's relative influence.</source>
<translation>报告包含偏差曲线和各因子的相对影响。</translation>
</message>
<message>
<source>The role of every sample in {layer} is {found}, but {wanted} samples belong here.</source>
<translation>{layer} 中所有样本的角色都是 {found}，但此处需要 {wanted} 样本。</translation>
</message>
<message>
<source>The same as QGIS</source>
<translation>与 QGIS 相同</translation>
</message>
<message>
<source>The same inputs and seed always give the same result.</source>
<translation>输入和种子相同，结果总是相同。</translation>
</message>
<message>
<source>The samples have no absences, so the occurrences are judged against all cells.</source>
<translation>样本中没有负样本，因此将正样本与全部像元比较。</translation>
</message>
<message>
<source>The samples lie on this stack's grid, on cells that have every factor.</source>
<translation>样本位于此堆栈的格网上，且所在像元具备全部因子。</translation>
</message>
<message>
<source>The samples' mean score, and the middle half of their scores, when one factor is set to each value. The ticks are the deciles of the samples: away from them, a curve rests on little.</source>
<translation>将某因子设为各值时样本的平均得分及得分的中间一半。刻度线是样本的十分位数：远离它们的曲线缺乏依据。</translation>
</message>
<message>
<source>The score from which a cell counts as predicted. By default it is Youden's point on the training samples, or the map's median without them.</source>
<translation>像元被判为发生的起始得分。默认取训练样本上的约登点；没有训练样本时取地图的中位数。</translation>
</message>
<message>
<source>The score is 1 / (1 + exp(−z)).</source>
<translation>得分为 1 / (1 + exp(−z))。</translation>
</message>
<message>
<source>The score is relative: higher means more prone. A learner's runs from 0 to 1, but it is no absolute probability, since it depends on how many absences there were.</source>
<translation>得分是相对的：越高越易发。学习器的得分在 0 到 1 之间，但它取决于负样本的数量，并非绝对概率。</translation>
</message>
<message>
<source>The score of every valid cell.</source>
<translation>每个有效像元的得分。</translation>
</message>
<message>
<source>The scores at which zones begin, such as 0.2; 0.4; 0.6; 0.8. They override the method.</source>
<translation>各分区的起始得分，如 0.2; 0.4; 0.6; 0.8。优先于所选方法。</translation>
</message>
<message>
<source>The settings were tuned on all of these samples, so any accuracy measured here would be too high. Cross-validate repeats the tuning in each fold; ROC scores the map on the validation samples.</source>
<translation>设置是用全部这些样本调出的，因此在此测得的精度都会偏高。“交叉验证”会在每折中重新调参；ROC 用验证样本评价地图。</translation>
</message>
<message>
<source>The shape of the boundary. rbf (radial basis function) can follow any smooth shape, and usually does best. linear is a flat plane. sigmoid and polynomial lie in between.</source>
<translation>边界的形状。rbf（径向基函数）可拟合任意光滑形状，通常效果最好。linear 是平面。sigmoid 和 polynomial 介于两者之间。</translation>
</message>
<message>
<source>The share of each tree that is added to the model. A lower rate needs more trees. If empty: 0.01, or up to 0.05 with thousands of occurrences.</source>
<translation>每棵树加入模型的比例。学习率越低，所需的树越多。留空时取 0.01，正样本达数千个时最高取 0.05。</translation>
</message>
<message>
<source>The share of errors that a split must save for each leaf that it adds, such as 0.005. A value of 1 gives a single leaf. If empty, cross-validation chooses it.</source>
<translation>分裂每增加一个叶节点必须减少的误差比例，如 0.005。取 1 时只有一个叶节点。留空则由交叉验证选择。</translation>
</message>
<message>
<source>The share of the features that is held out for validation.</source>
<translation>留作验证的要素比例。</translation>
</message>
<message>
<source>The share of the samples, drawn anew each time, that a tree is grown on.</source>
<translation>每棵树所用样本的比例，每次重新抽取。</translation>
</message>
<message>
<source>The shares of area and of occurrences in each zone, drawn.</source>
<translation>各分区的面积占比和正样本占比图。</translation>
</message>
<message>
<source>The side of the square in which ruggedness is measured. It must be odd.</source>
<translation>计算崎岖度的方形窗口边长。必须为奇数。</translation>
</message>
<message>
<source>The springs, wells, gullies or landslides, as points, lines or polygons in any CRS.</source>
<translation>泉、井、冲沟或滑坡，可为任意 CRS 的点、线或多边形。</translation>
</message>
<message>
<source>The stack takes this raster's grid and CRS; by default the first layer's.</source>
<translation>堆栈采用此栅格的格网和 CRS；默认采用第一个图层的。</translation>
</message>
<message>
<source>The stack with each class replaced by its weight.</source>
<translation>各级替换为其权重后的堆栈。</translation>
</message>
<message>
<source>The standard deviation among a forest's trees, an ensemble's members, or 20 refits on resampled features. For weights of evidence it is the posterior's, and for evidential belief it is Unc.</source>
<translation>森林中各树、集成中各成员，或 20 次要素重抽样拟合之间的标准差。证据权为后验概率的标准差，证据信度为 Unc。</translation>
</message>
<message>
<source>The study's folder has every table as CSV, and each figure as SVG and as PNG at 300 dpi.</source>
<translation>研究文件夹中有所有表格的 CSV，以及每幅图的 SVG 和 300 dpi 的 PNG。</translation>
</message>
<message>
<source>The success and prediction rate curves set occurrences against area. They need no absences, and give the AUC when the samples have none.</source>
<translation>成功率曲线和预测率曲线比较正样本与面积。它们不需要负样本，样本中没有负样本时由其给出 AUC。</translation>
</message>
<message>
<source>The success rate is on the training samples. It shows the fit, and says nothing of prediction.</source>
<translation>成功率基于训练样本，只反映拟合程度，不说明预测能力。</translation>
</message>
<message>
<source>The support vector machine stopped short of its best fit. Try a lower COST.</source>
<translation>支持向量机在达到最优拟合前停止。请尝试较小的 COST。</translation>
</message>
<message>
<source>The table counts the training occurrences against all valid cells; absences play no part. The model goes to Generate map, or to a learner to make a hybrid.</source>
<translation>该表将训练正样本与全部有效像元对比统计，不使用负样本。模型可交给“生成地图”，或交给学习器构成混合模型。</translation>
</message>
<message>
<source>The table of each factor, with its weights drawn as bars.</source>
<translation>各因子的表格，权重以条形图显示。</translation>
</message>
<message>
<source>The table, and the correlation matrix as a picture.</source>
<translation>表格及相关矩阵图。</translation>
</message>
<message>
<source>The terms are in order of importance.</source>
<translation>各项按重要性排序。</translation>
</message>
<message>
<source>The terms marked as separating tell some occurrences from the absences without error, so ordinary coefficients would be infinite. A weak prior pulls all slopes a little towards 0. Trust the signs of the marked terms, but not their sizes.</source>
<translation>标为“完全分离”的项能无误地区分部分正样本与负样本，普通系数会是无穷大。弱先验将所有斜率略微拉向 0。这些项的符号可信，但大小不可信。</translation>
</message>
<message>
<source>The terrain factors to derive. One that you give as a layer is not derived again.</source>
<translation>要提取的地形因子。已作为图层提供的因子不再提取。</translation>
</message>
<message>
<source>The text is longer than {limit} characters.</source>
<translation>文本超过 {limit} 个字符。</translation>
</message>
<message>
<source>The text or number that names each class.</source>
<translation>表示各类别名称的文本或数字。</translation>
</message>
<message>
<source>The training samples from Prepare samples, or your own layer. A field called presence tells occurrences (1) from absences (0); without one, every feature is an occurrence.</source>
<translation>“准备样本”生成的训练样本，或您自己的图层。名为 presence 的字段区分正样本（1）和负样本（0）；没有该字段时，所有要素均为正样本。</translation>
</message>
<message>
<source>The tree</source>
<translation>树</translation>
</message>
<message>
<source>The tree has {leaves} leaves.</source>
<translation>树有 {leaves} 个叶节点。</translation>
</message>
<message>
<source>The trees</source>
<translation>树</translation>
</message>
<message>
<source>The trees predict held-out samples no better than a constant does. Do not rely on this model.</source>
<translation>这些树对留出样本的预测不优于常数。请勿依赖此模型。</translation>
</message>
<message>
<source>The uncertainty is the standard deviation among {count} refits on resampled features.</source>
<translation>不确定性是 {count} 次要素重抽样拟合之间的标准差。</translation>
</message>
<message>
<source>The unit is km per km², whatever the CRS. A cell with no line in its circle gets 0. Lines outside the reference raster count too, so do not clip the layer to the study area.</source>
<translation>无论使用何种 CRS，单位均为 km/km²。圆内没有线的像元取 0。参考栅格之外的线也会计入，因此请勿按研究区裁剪图层。</translation>
</message>
<message>
<source>The validation AUC of each split and draw of absences, with the mean in red.</source>
<translation>每次划分和负样本抽取的验证 AUC，红色为均值。</translation>
</message>
<message>
<source>The validation samples from Prepare samples, or your own layer. The model must not have seen them.</source>
<translation>“准备样本”生成的验证样本，或您自己的图层。模型不得见过这些样本。</translation>
</message>
<message>
<source>The values of “{name}” fill only {found} of the {wanted} classes.</source>
<translation>“{name}”的值只占据 {wanted} 级中的 {found} 级。</translation>
</message>
<message>
<source>The variogram is linear, with a nugget of {nugget:.4g} and a slope of {slope:.4g} per km.</source>
<translation>变异函数为线性，块金值 {nugget:.4g}，斜率每千米 {slope:.4g}。</translation>
</message>
<message>
<source>The variogram is {shape}, with nugget {nugget:.4g}, sill {sill:.4g} and range {range:.0f} m.</source>
<translation>变异函数为{shape}，块金值 {nugget:.4g}，基台值 {sill:.4g}，变程 {range:.0f} m。</translation>
</message>
<message>
<source>The variogram, and each station against its estimate from the others.</source>
<translation>变异函数，以及各站实测值与由其余站点所得估计值的对比。</translation>
</message>
<message>
<source>The weights come from these same samples, so the standard errors and p-values are too small.</source>
<translation>权重来自同一批样本，因此标准误和 p 值偏小。</translation>
</message>
<message>
<source>The weights table has no classes for {names}, so the hybrid cannot use them.</source>
<translation>权重表中没有 {names} 的分级，混合模型无法使用它们。</translation>
</message>
<message>
<source>The whole study in one file.</source>
<translation>包含整个研究的单个文件。</translation>
</message>
<message>
<source>The zones of {method}, with their shares of the area, and the occurrences.</source>
<translation>{method} 的分区及其面积占比，以及正样本。</translation>
</message>
<message>
<source>The {rows} cells come from {features} features. The standard errors are clustered by feature.</source>
<translation>这 {rows} 个像元来自 {features} 个要素。标准误按要素聚类计算。</translation>
</message>
<message>
<source>There are fewer where the values allow no more.</source>
<translation>数值不足时级数会更少。</translation>
</message>
<message>
<source>There are only enough features for {count} folds.</source>
<translation>要素只够分 {count} 折。</translation>
</message>
<message>
<source>There are too few features for folds, so the machine is neither tuned nor calibrated.</source>
<translation>要素太少，无法分折，因此支持向量机既未调参也未校准。</translation>
</message>
<message>
<source>There are too few features to choose the number of trees by folds, so {trees} are used.</source>
<translation>要素太少，无法通过分折选择树的数量，因此使用 {trees} 棵。</translation>
</message>
<message>
<source>There are too few features to hold any out, so the accuracy is unknown.</source>
<translation>要素太少，无法留出，因此精度未知。</translation>
</message>
<message>
<source>There are too few features to tune the tree, so it keeps to simple defaults.</source>
<translation>要素太少，无法为树调参，因此采用简单的默认值。</translation>
</message>
<message>
<source>There are {count} factors, and the limit is {limit}. Leave some out.</source>
<translation>共有 {count} 个因子，上限为 {limit} 个。请去掉一些。</translation>
</message>
<message>
<source>There is no sign that the factors depend on one another.</source>
<translation>没有迹象表明因子相互依赖。</translation>
</message>
<message>
<source>There is nothing to stack. Give at least one raster under LAYERS or CATEGORICAL.</source>
<translation>没有可堆叠的内容。请在 LAYERS 或 CATEGORICAL 中至少提供一个栅格。</translation>
</message>
<message>
<source>There is room for only {count} of the {wanted} absences.</source>
<translation>所需的 {wanted} 个负样本只能容纳 {count} 个。</translation>
</message>
<message>
<source>These are training samples, so the figures show the fit, not how well the map predicts.</source>
<translation>这些是训练样本，因此数字反映的是拟合程度，而非地图的预测能力。</translation>
</message>
<message>
<source>These data do not show that the map is better than guessing. Do not rely on it.</source>
<translation>这些数据不能证明该地图优于随机猜测。请勿依赖它。</translation>
</message>
<message>
<source>These factors are constant or repeat the others: {names}. Without them, no VIF is above 10.</source>
<translation>以下因子为常数或与其他因子重复：{names}。去掉后 VIF 均不超过 10。</translation>
</message>
<message>
<source>These figures are from {folds} folds of whole features, with any weights refitted in each.</source>
<translation>这些数字来自按整个要素的 {folds} 折，权重在每折中重新拟合。</translation>
</message>
<message>
<source>These figures are out of bag for a plain forest on points. For polygons and hybrids that would flatter the model, so they then come from folds of whole features.</source>
<translation>对基于点的普通森林，这些数字是袋外估计。对多边形和混合模型，袋外估计会偏高，因此改用按整个要素的分折。</translation>
</message>
<message>
<source>These figures are out of bag: each sample is scored by the trees that did not see it.</source>
<translation>这些数字是袋外估计：每个样本由未见过它的树评分。</translation>
</message>
<message>
<source>These figures belong to the least-squares fit of 0 and 1, by which the terms are chosen.</source>
<translation>这些数字来自对 0 和 1 的最小二乘拟合，各项据此选出。</translation>
</message>
<message>
<source>They are left out of the study area.</source>
<translation>它们被排除在研究区之外。</translation>
</message>
<message>
<source>They form the class {label}.</source>
<translation>它们归入 {label} 类。</translation>
</message>
<message>
<source>They give the success rate, and each map's threshold at Youden's point.</source>
<translation>用于计算成功率，以及各地图在约登点处的阈值。</translation>
</message>
<message>
<source>They tell how well the model fills gaps in this area. For new ground, use Cross-validate.</source>
<translation>它们反映模型在本区域填补空白的能力。对新区域，请使用“交叉验证”。</translation>
</message>
<message>
<source>This is a hybrid. In place of each factor's value, the learner sees its class's weight by: {method}.</source>
<translation>这是混合模型。学习器看到的不是各因子的值，而是其所在等级的权重，计算方法为：{method}。</translation>
</message>
<message>
<source>This needs the Python package {package}, which is missing or unusable ({reason}). {remedy}</source>
<translation>此操作需要 Python 包 {package}，但它缺失或不可用（{reason}）。{remedy}</translation>
</message>
<message>
<source>This needs {package} {oldest} or later, and this QGIS has {found}. Install a newer QGIS.</source>
<translation>此操作需要 {package} {oldest} 或更高版本，而此 QGIS 中为 {found}。请安装较新的 QGIS。</translation>
</message>
<message>
<source>Threads</source>
<translation>线程数</translation>
</message>
<message>
<source>Threshold</source>
<translation>阈值</translation>
</message>
<message>
<source>Tied with it, as far as the validation samples can tell: {methods}.</source>
<translation>就验证样本而言与之不相上下：{methods}。</translation>
</message>
<message>
<source>To choose your own classes, type breaks and groups; or run this once, edit the class table's bounds and labels, and give the table back.</source>
<translation>如需自定分级，请输入断点和分组；或先运行一次，编辑分级表中的界限和标签，再将该表输入。</translation>
</message>
<message>
<source>Tolerance</source>
<translation>容差</translation>
</message>
<message>
<source>Tolerance and VIF</source>
<translation>容差和 VIF</translation>
</message>
<message>
<source>Tolerance is the share of a factor's variance that the others cannot explain, and the VIF is its inverse. A VIF above 10 is the usual reason to drop a factor: drop one at a time, and run again.</source>
<translation>容差是某因子的方差中不能被其他因子解释的比例，VIF 是其倒数。VIF 大于 10 通常是剔除因子的理由：每次剔除一个，再重新运行。</translation>
</message>
<message>
<source>Trained on {samples}.</source>
<translation>训练数据：{samples}。</translation>
</message>
<message>
<source>Training</source>
<translation>训练</translation>
</message>
<message>
<source>Training samples</source>
<translation>训练样本</translation>
</message>
<message>
<source>Training: {samples}.</source>
<translation>训练：{samples}。</translation>
</message>
<message>
<source>Trains MARS, which finds where each factor's effect bends, and gives an equation that you can print.</source>
<translation>训练 MARS，找出各因子效应的转折处，并给出可发表的方程。</translation>
</message>
<message>
<source>Trains a decision tree that has a logistic regression in each leaf.</source>
<translation>训练每个叶节点都含逻辑回归的决策树。</translation>
</message>
<message>
<source>Trains a logistic regression, the simple baseline that other learners should beat.</source>
<translation>训练逻辑回归，这是其他学习器应当超越的简单基线。</translation>
</message>
<message>
<source>Trains a random forest: many decision trees, each grown on its own random draw of the samples. It needs no tuning, and is a sound first choice.</source>
<translation>训练随机森林：许多决策树，各自基于一次随机抽样。无需调参，是稳妥的首选。</translation>
</message>
<message>
<source>Trains a support vector machine, which looks for the widest margin between occurrences and absences. The factors are put on a common scale first.</source>
<translation>训练支持向量机，寻找正负样本之间的最大间隔。各因子先统一尺度。</translation>
</message>
<message>
<source>Trains boosted regression trees: many small trees, each correcting a little of the error of those before it.</source>
<translation>训练提升回归树：许多小树，每棵都修正一点之前各树的误差。</translation>
</message>
<message>
<source>Tree complexity</source>
<translation>树复杂度</translation>
</message>
<message>
<source>Trees</source>
<translation>树的数量</translation>
</message>
<message>
<source>True probability of a gully</source>
<translation>冲沟的真实概率</translation>
</message>
<message>
<source>True probability of a spring</source>
<translation>泉的真实概率</translation>
</message>
<message>
<source>Tuning</source>
<translation>调参</translation>
</message>
<message>
<source>Turns a map of polygons, such as geology, soils or land use, into a categorical factor.</source>
<translation>将地质、土壤或土地利用等多边形图转换为类别因子。</translation>
</message>
<message>
<source>Turns an inventory into training and validation samples, with absences.</source>
<translation>将编目转换为训练样本和验证样本，并生成负样本。</translation>
</message>
<message>
<source>Two factors of {layer} are called “{name}”. Name each with NAMES in Stack factors.</source>
<translation>{layer} 中有两个因子都叫“{name}”。请在“堆叠因子”中用 NAMES 分别命名。</translation>
</message>
<message>
<source>Two or more .smodel files.</source>
<translation>两个或更多 .smodel 文件。</translation>
</message>
<message>
<source>Uncertainty</source>
<translation>不确定性</translation>
</message>
<message>
<source>Undeclared no-data value</source>
<translation>未声明的无数据值</translation>
</message>
<message>
<source>VRM_WINDOW is {window}, but a window needs a middle cell. Give an odd number.</source>
<translation>VRM_WINDOW 为 {window}，但窗口需要中心像元。请给出奇数。</translation>
</message>
<message>
<source>Validation</source>
<translation>验证</translation>
</message>
<message>
<source>Validation expression</source>
<translation>验证表达式</translation>
</message>
<message>
<source>Validation samples</source>
<translation>验证样本</translation>
</message>
<message>
<source>Validation share (%)</source>
<translation>验证比例（%）</translation>
</message>
<message>
<source>Validation: {samples}.</source>
<translation>验证：{samples}。</translation>
</message>
<message>
<source>Value field</source>
<translation>数值字段</translation>
</message>
<message>
<source>Very high</source>
<translation>极高</translation>
</message>
<message>
<source>Very low</source>
<translation>极低</translation>
</message>
<message>
<source>WEIGHTS must be the model of a weights table, such as Frequency ratio, but this one is {method}.</source>
<translation>WEIGHTS 必须是频率比等权重表的模型，但此模型是 {method}。</translation>
</message>
<message>
<source>Weighted stack</source>
<translation>权重堆栈</translation>
</message>
<message>
<source>Weights each factor by how unevenly its classes hold the occurrences.</source>
<translation>按正样本在各级间分布的不均匀程度为因子赋权。</translation>
</message>
<message>
<source>Weights model, for a hybrid</source>
<translation>权重模型（用于混合模型）</translation>
</message>
<message>
<source>Weights of evidence</source>
<translation>证据权</translation>
</message>
<message>
<source>Weights of the factors</source>
<translation>因子权重</translation>
</message>
<message>
<source>Weights table</source>
<translation>权重表</translation>
</message>
<message>
<source>Weights tables</source>
<translation>权重表</translation>
</message>
<message>
<source>What GCV charges for a knot; more gives fewer terms. If empty: 2 for degree 1 and 3 otherwise, as in R's earth, but more where features have several cells each, since those are not independent evidence.</source>
<translation>GCV 对每个节点的惩罚；越大项越少。留空时与 R 的 earth 相同，1 阶取 2，否则取 3；若每个要素含多个像元则更大，因为它们不是独立证据。</translation>
</message>
<message>
<source>What the map is called in tables. By default it is the method, such as cf-rf.</source>
<translation>地图在表格中的名称。默认为方法名，如 cf-rf。</translation>
</message>
<message>
<source>Where Holm's p is 0.05 or more, these samples cannot tell the two maps apart.</source>
<translation>Holm p 值不小于 0.05 时，这些样本无法区分两幅地图。</translation>
</message>
<message>
<source>Where everything is kept.</source>
<translation>所有结果的保存位置。</translation>
</message>
<message>
<source>Where the rasters and GeoPackages are written.</source>
<translation>栅格和 GeoPackage 的写入位置。</translation>
</message>
<message>
<source>Whole features were split at random.</source>
<translation>按整个要素随机划分。</translation>
</message>
<message>
<source>Whole features were split by an expression.</source>
<translation>按表达式划分整个要素。</translation>
</message>
<message>
<source>Whole features were split by spatial blocks.</source>
<translation>按空间区块划分整个要素。</translation>
</message>
<message>
<source>Whole study</source>
<translation>完整研究</translation>
</message>
<message>
<source>Window of VRM (cells)</source>
<translation>VRM 窗口（像元）</translation>
</message>
<message>
<source>With so few occurrences the AUC depends much on luck. Set SPLITS to 10 or more to see how much.</source>
<translation>正样本如此之少，AUC 很大程度上取决于偶然性。将 SPLITS 设为 10 或以上可了解其程度。</translation>
</message>
<message>
<source>With whole regions held out, the AUC was {auc_spatial_cv:.2f}. That is the better guide to new ground.</source>
<translation>留出整片区域时，AUC 为 {auc_spatial_cv:.2f}。对新区域而言，这个数字更有参考价值。</translation>
</message>
<message>
<source>Worse on the validation samples: {methods}.</source>
<translation>在验证样本上较差：{methods}。</translation>
</message>
<message>
<source>Zone</source>
<translation>分区</translation>
</message>
<message>
<source>Zone table</source>
<translation>分区表</translation>
</message>
<message>
<source>Zones</source>
<translation>分区</translation>
</message>
<message>
<source>automatic</source>
<translation>自动</translation>
</message>
<message>
<source>catchment_area: the m² that drain through the cell, its own included.</source>
<translation>catchment_area：流经该像元的汇水面积（m²），含其自身。</translation>
</message>
<message>
<source>chosen</source>
<translation>选定</translation>
</message>
<message>
<source>constant or redundant</source>
<translation>常数或冗余</translation>
</message>
<message>
<source>convergence: from -100 in a pit, through 0 on a plane, to 100 on a peak.</source>
<translation>convergence：洼坑为 -100，平面为 0，峰顶为 100。</translation>
</message>
<message>
<source>curvature: positive where convex. plan_curvature: positive where flow spreads. profile_curvature: negative where convex, so that flow speeds up. All three are in 1/(100 m), as in ArcGIS. The first is the second less the third, so a linear model needs only two of them.</source>
<translation>curvature：凸处为正。plan_curvature：水流发散处为正。profile_curvature：凸处（水流加速处）为负。三者单位均为 1/(100 m)，与 ArcGIS 相同。第一个等于第二个减第三个，因此线性模型只需其中两个。</translation>
</message>
<message>
<source>elevation: metres. slope: degrees. aspect: degrees clockwise from north, and -1 on level ground.</source>
<translation>elevation：米。slope：度。aspect：自正北顺时针的度数，平地为 -1。</translation>
</message>
<message>
<source>exponential</source>
<translation>指数模型</translation>
</message>
<message>
<source>km east</source>
<translation>向东（km）</translation>
</message>
<message>
<source>km north</source>
<translation>向北（km）</translation>
</message>
<message>
<source>m in LS = (a / 22.13)^m × (sin slope / 0.0896)^n, where a is the catchment area per metre of width.</source>
<translation>LS = (a / 22.13)^m × (sin 坡度 / 0.0896)^n 中的 m，a 为单宽汇水面积。</translation>
</message>
<message>
<source>mfd shares a cell's water among all of its lower neighbours, which suits hillsides. d8 sends it all the steepest way. Streams always follow d8.</source>
<translation>mfd 将像元的水分给所有较低的邻元，适合坡面。d8 使其全部沿最陡方向流动。河道始终按 d8 计算。</translation>
</message>
<message>
<source>n in the formula of LS.</source>
<translation>LS 公式中的 n。</translation>
</message>
<message>
<source>natural: the breaks with the least variance within classes (Fisher–Jenks). quantile: equally many cells in each. equal: equal widths. geometric: widths that grow or shrink by one ratio. stddev: one standard deviation wide. manual: only the breaks that you give.</source>
<translation>natural：级内方差最小的断点（Fisher–Jenks）。quantile：各级像元数相同。equal：等间距。geometric：间距按固定比例增减。stddev：间距为一个标准差。manual：仅使用您给出的断点。</translation>
</message>
<message>
<source>p is from DeLong's paired test against the chosen method. From 0.05 up, they are tied.</source>
<translation>p 值来自与所选方法的 DeLong 配对检验。不小于 0.05 即为并列。</translation>
</message>
<message>
<source>random: whole features at random. spatial: whole blocks of ground, a harder test. expression: the features that meet the validation expression.</source>
<translation>random：按整个要素随机划分。spatial：按整块区域划分，检验更严格。expression：满足验证表达式的要素。</translation>
</message>
<message>
<source>reference</source>
<translation>参照</translation>
</message>
<message>
<source>separating</source>
<translation>完全分离</translation>
</message>
<message>
<source>spherical</source>
<translation>球状模型</translation>
</message>
<message>
<source>stream_distance: metres to the nearest stream of the DEM. drainage_density: km of stream per km².</source>
<translation>stream_distance：到 DEM 所得最近河道的米数。drainage_density：每 km² 的河道长度（km）。</translation>
</message>
<message>
<source>the stack</source>
<translation>堆栈</translation>
</message>
<message>
<source>tied</source>
<translation>并列</translation>
</message>
<message>
<source>tpi (topographic position): metres above the surroundings; positive on ridges, negative in valleys.</source>
<translation>tpi（地形位置）：高出周围的米数；山脊为正，山谷为负。</translation>
</message>
<message>
<source>tri (terrain ruggedness): metres, 0 or more. vrm (vector ruggedness): from 0 on any plane to 1.</source>
<translation>tri（地形崎岖度）：米，不小于 0。vrm（矢量崎岖度）：平面为 0，最大为 1。</translation>
</message>
<message>
<source>twi (wetness index): higher is wetter. ls (slope length and steepness): higher erodes more. Neither has a unit. spi (stream power): metres; higher has more power.</source>
<translation>twi（湿度指数）：越大越湿。ls（坡长坡度）：越大侵蚀越强。二者均无单位。spi（径流强度）：米；越大越强。</translation>
</message>
<message>
<source>{area_percent:.1f}% of the area is unlike any training sample, so the scores there are extrapolated.</source>
<translation>{area_percent:.1f}% 的面积与任何训练样本都不相似，那里的得分属于外推。</translation>
</message>
<message>
<source>{count} cells ({percent:.3g}%) have a class of “{name}” that training never saw. It counts as neutral.</source>
<translation>{count} 个像元（{percent:.3g}%）的“{name}”等级在训练中未出现，视为中性。</translation>
</message>
<message>
<source>{count} cells are left out by MAX_CELLS.</source>
<translation>MAX_CELLS 排除了 {count} 个像元。</translation>
</message>
<message>
<source>{count} cells have every factor.</source>
<translation>{count} 个像元具备全部因子。</translation>
</message>
<message>
<source>{count} cells were mapped with {method}.</source>
<translation>已用 {method} 为 {count} 个像元制图。</translation>
</message>
<message>
<source>{count} features of {layer} are left out: their role is {found}. Remove that field to use them.</source>
<translation>已排除 {layer} 的 {count} 个要素：其角色为 {found}。如需使用，请删除该字段。</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they are marked neither as occurrences nor as absences.</source>
<translation>已排除 {layer} 的 {count} 个要素：它们既未标为正样本，也未标为负样本。</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they have no geometry, or no place in the raster's CRS.</source>
<translation>已排除 {layer} 的 {count} 个要素：它们没有几何，或在栅格的 CRS 中没有位置。</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they lie on no-data, or outside the study area.</source>
<translation>已排除 {layer} 的 {count} 个要素：它们位于无数据处或研究区之外。</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they lie outside the raster.</source>
<translation>已排除 {layer} 的 {count} 个要素：它们位于栅格之外。</translation>
</message>
<message>
<source>{count} features of {layer} share their cell with another feature, and count as one sample with it.</source>
<translation>{layer} 的 {count} 个要素与其他要素同处一个像元，合计为一个样本。</translation>
</message>
<message>
<source>{count} of {total}</source>
<translation>{total} 个中的 {count} 个</translation>
</message>
<message>
<source>{count} samples of {layer} are left out: not every map has data there.</source>
<translation>已排除 {layer} 的 {count} 个样本：并非所有地图在该处都有数据。</translation>
</message>
<message>
<source>{count} stations are too few to fit a variogram, which takes {needed}. A linear one is used.</source>
<translation>{count} 个站点不足以拟合变异函数（需要 {needed} 个），已使用线性函数。</translation>
</message>
<message>
<source>{count} validation cells are training cells too, so the figures are too high.</source>
<translation>有 {count} 个验证像元同时也是训练像元，因此数字偏高。</translation>
</message>
<message>
<source>{file} cannot be replaced ({reason}). Close it in QGIS and in other programs, and run again.</source>
<translation>无法替换 {file}（{reason}）。请在 QGIS 和其他程序中关闭它，然后重新运行。</translation>
</message>
<message>
<source>{file} cannot be written. Check that the disk has room and that the folder is not read-only.</source>
<translation>无法写入 {file}。请检查磁盘空间是否足够以及文件夹是否只读。</translation>
</message>
<message>
<source>{file} has no known table format. Use .gpkg, .csv or .xlsx.</source>
<translation>{file} 不是已知的表格格式。请使用 .gpkg、.csv 或 .xlsx。</translation>
</message>
<message>
<source>{file} is not a model, or it was cut short or edited ({reason}). Choose a .smodel file as this plugin wrote it, or train the model again.</source>
<translation>{file} 不是模型，或已被截断或编辑（{reason}）。请选择本插件写出的原始 .smodel 文件，或重新训练模型。</translation>
</message>
<message>
<source>{file} must be a GeoTIFF (.tif): other formats lose the bands' names and classes.</source>
<translation>{file} 必须是 GeoTIFF（.tif）：其他格式会丢失波段名称和分级。</translation>
</message>
<message>
<source>{file} was made by a newer Susceptibility Mapper. Update the plugin.</source>
<translation>{file} 由较新版本的 Susceptibility Mapper 生成。请更新插件。</translation>
</message>
<message>
<source>{first} and {second} are the same file, {file}. Give each output its own.</source>
<translation>{first} 和 {second} 是同一个文件 {file}。请为每个输出指定单独的文件。</translation>
</message>
<message>
<source>{language} (model-translated)</source>
<translation>{language}（模型翻译）</translation>
</message>
<message>
<source>{layer} cannot be aligned, because it or the reference has no CRS and their grids differ. Give both a CRS with Assign projection.</source>
<translation>无法对齐 {layer}：它或参考栅格没有 CRS，且两者格网不同。请用“指定投影”为两者设置 CRS。</translation>
</message>
<message>
<source>{layer} cannot be brought onto the reference's grid. Check both CRSs.</source>
<translation>无法将 {layer} 转换到参考格网。请检查两者的 CRS。</translation>
</message>
<message>
<source>{layer} cannot be opened for {parameter}. Check that it exists and is the right type of layer.</source>
<translation>无法为 {parameter} 打开 {layer}。请检查其是否存在以及图层类型是否正确。</translation>
</message>
<message>
<source>{layer} cannot be read. Check that the file exists, is whole and is a raster.</source>
<translation>无法读取 {layer}。请检查文件是否存在、是否完整以及是否为栅格。</translation>
</message>
<message>
<source>{layer} cannot be the study area: that must be polygons.</source>
<translation>{layer} 不能作为研究区：研究区必须是多边形。</translation>
</message>
<message>
<source>{layer} gives more than {limit} sample cells. Set MAX_CELLS or lower RATIO in Prepare samples, or use larger cells.</source>
<translation>{layer} 产生的样本像元多于 {limit} 个。请在“准备样本”中设置 MAX_CELLS 或降低 RATIO，或使用更大的像元。</translation>
</message>
<message>
<source>{layer} has more than {limit} cells. Clip it, or use larger cells.</source>
<translation>{layer} 的像元多于 {limit} 个。请裁剪或使用更大的像元。</translation>
</message>
<message>
<source>{layer} has more than {limit} features. Filter it, or clip it to the study area.</source>
<translation>{layer} 的要素多于 {limit} 个。请筛选或按研究区裁剪。</translation>
</message>
<message>
<source>{layer} has no CRS. It is taken to have the raster's.</source>
<translation>{layer} 没有 CRS，视为与栅格相同。</translation>
</message>
<message>
<source>{layer} has no CRS. It lies exactly on the reference's grid, so it is used.</source>
<translation>{layer} 没有 CRS。它与参考格网完全重合，因此予以使用。</translation>
</message>
<message>
<source>{layer} has no CRS. Its cells are taken to be in metres.</source>
<translation>{layer} 没有 CRS。其像元单位视为米。</translation>
</message>
<message>
<source>{layer} has no absences, so {count} are drawn at random. Prepare samples gives more control.</source>
<translation>{layer} 没有负样本，因此随机抽取了 {count} 个。“准备样本”可提供更多控制。</translation>
</message>
<message>
<source>{layer} has no cell left for absences. Lower BUFFER, enlarge the study area, or give ABSENCE.</source>
<translation>{layer} 没有可用作负样本的像元。请减小 BUFFER、扩大研究区或提供 ABSENCE。</translation>
</message>
<message>
<source>{layer} has no factor called {missing}. Needed: {needed}. Found: {found}. Check the spelling, or add or rename bands with Stack factors.</source>
<translation>{layer} 没有名为 {missing} 的因子。需要：{needed}。现有：{found}。请检查拼写，或用“堆叠因子”添加或重命名波段。</translation>
</message>
<message>
<source>{layer} has no field called “{field}”. Its fields are: {fields}.</source>
<translation>{layer} 没有名为“{field}”的字段。其字段为：{fields}。</translation>
</message>
<message>
<source>{layer} has no lines, so it has no line density. For points, use Distance to features.</source>
<translation>{layer} 没有线，因此没有线密度。对点，请使用“到要素的距离”。</translation>
</message>
<message>
<source>{layer} has no occurrences. Check its filter and selection, its presence field, and PRESENCE.</source>
<translation>{layer} 没有正样本。请检查其筛选和选择、presence 字段以及 PRESENCE。</translation>
</message>
<message>
<source>{layer} has no polygons. For points or lines, use Distance to features.</source>
<translation>{layer} 没有多边形。对点或线，请使用“到要素的距离”。</translation>
</message>
<message>
<source>{layer} has {cells:.0f} million cells, and routing its flow would take {size:.1f} GB of memory. This computer can route {most:.0f} million. Clip the DEM to the basin, use larger cells, or leave {factors} out of DERIVE: the other factors have no limit.</source>
<translation>{layer} 有 {cells:.0f} 百万个像元，汇流计算需要 {size:.1f} GB 内存。本机最多可处理 {most:.0f} 百万个。请按流域裁剪 DEM、使用更大的像元，或从 DERIVE 中去掉 {factors}：其他因子没有限制。</translation>
</message>
<message>
<source>{layer} has {count} bands, but a map has one. Choose the output of Generate map or Classify map.</source>
<translation>{layer} 有 {count} 个波段，而地图只有一个。请选择“生成地图”或“地图分区”的输出。</translation>
</message>
<message>
<source>{layer} holds classes, not heights. Give the DEM itself.</source>
<translation>{layer} 存放的是等级而非高程。请提供 DEM 本身。</translation>
</message>
<message>
<source>{layer} holds scores, not zones. Run Classify map first.</source>
<translation>{layer} 存放的是得分而非分区。请先运行“地图分区”。</translation>
</message>
<message>
<source>{layer} holds {value}, which usually means no data, but does not declare it so. Set NODATA in Stack factors or Terrain factors: {value} to leave those cells out, or none to keep them.</source>
<translation>{layer} 含有通常表示无数据的 {value}，但未作声明。请在“堆叠因子”或“地形因子”中设置 NODATA：填 {value} 排除这些像元，填 none 保留。</translation>
</message>
<message>
<source>{layer} is a table with no geometry. Add it with Layer ▸ Add Layer ▸ Add Delimited Text Layer, and choose its X and Y fields and its CRS there.</source>
<translation>{layer} 是没有几何的表。请通过 图层 ▸ 添加图层 ▸ 添加分隔文本图层 添加，并在其中选择 X、Y 字段和 CRS。</translation>
</message>
<message>
<source>{layer} is not a raster file, so its values cannot be read. Export it as a GeoTIFF first.</source>
<translation>{layer} 不是栅格文件，无法读取其数值。请先导出为 GeoTIFF。</translation>
</message>
<message>
<source>{layer} leaves no occurrence for validation. Raise VALIDATION_PERCENT, or add occurrences.</source>
<translation>{layer} 没有留下可供验证的正样本。请提高 VALIDATION_PERCENT 或增加正样本。</translation>
</message>
<message>
<source>{map} has an AUC of {auc:.3f} on {features} occurrence features (95% interval {ci_low:.3f} to {ci_high:.3f}).</source>
<translation>{map} 在 {features} 个正样本要素上的 AUC 为 {auc:.3f}（95% 区间 {ci_low:.3f} 至 {ci_high:.3f}）。</translation>
</message>
<message>
<source>{occurrences} occurrence cells from {features} features, and {absences} absence cells</source>
<translation>来自 {features} 个要素的 {occurrences} 个正样本像元，以及 {absences} 个负样本像元</translation>
</message>
<message>
<source>{parameter} is {radius:g} m, but the cells are {cell:.3g} m wide. Give the radius in metres, whatever the CRS, and make it half a cell at least.</source>
<translation>{parameter} 为 {radius:g} m，但像元宽 {cell:.3g} m。无论使用何种 CRS，半径均以米计，且至少为半个像元。</translation>
</message>
<message>
<source>{parameter} is {value:g}, but must be from {low:g} to {high:g}.</source>
<translation>{parameter} 为 {value:g}，但必须在 {low:g} 至 {high:g} 之间。</translation>
</message>
<message>
<source>{parameter} needs a layer.</source>
<translation>{parameter} 需要一个图层。</translation>
</message>
<message>
<source>{parameter} needs exactly one value.</source>
<translation>{parameter} 需要且只需要一个值。</translation>
</message>
<message>
<source>{parameter} takes one of: {options}.</source>
<translation>{parameter} 只能取以下之一：{options}。</translation>
</message>
<message>
<source>{parameter}, line {number}</source>
<translation>{parameter} 第 {number} 行</translation>
</message>
<message>
<source>{path} is a folder. Give the name of a file.</source>
<translation>{path} 是文件夹。请给出文件名。</translation>
</message>
<message>
<source>{place}: give from 1 to {limit} breaks.</source>
<translation>{place}：请给出 1 至 {limit} 个断点。</translation>
</message>
<message>
<source>{place}: {value:g} is a lower bound or an upper bound, but not both. Change the two together.</source>
<translation>{place}：{value:g} 只是下界或上界之一。请同时修改两者。</translation>
</message>
<message>
<source>{place}: “{name}” already holds classes. Merge categories with GROUPS, or use the raw factor.</source>
<translation>{place}：“{name}”已是等级。请用 GROUPS 合并类别，或使用原始因子。</translation>
</message>
<message>
<source>{place}: “{name}” holds no original categories. Stack it under CATEGORICAL, or use BREAKS.</source>
<translation>{place}：“{name}”不含原始类别。请在 CATEGORICAL 中堆叠，或使用 BREAKS。</translation>
</message>
<message>
<source>{place}: “{name}” is listed twice. Keep one line.</source>
<translation>{place}：“{name}”出现了两次。请只保留一行。</translation>
</message>
<message>
<source>{place}: “{text}” does not start with a factor's name and a colon. The factors are: {names}.</source>
<translation>{place}：“{text}”未以因子名称和冒号开头。因子有：{names}。</translation>
</message>
<message>
<source>{place}: “{text}” is not a number. Write numbers as in 0.5; 12; 1500.</source>
<translation>{place}：“{text}”不是数字。请按 0.5; 12; 1500 的形式书写。</translation>
</message>
<message>
<source>{place}: “{text}” may mean {first} or {second}. Write a point for decimals, nothing between thousands, and a semicolon between numbers.</source>
<translation>{place}：“{text}”可能表示 {first}，也可能表示 {second}。请用句点作小数点，不加千位分隔符，数字之间用分号。</translation>
</message>
<message>
<source>{raster} spans so much of the globe that distances near its edges may be {error:.0f}% too long.</source>
<translation>{raster} 跨度过大，边缘附近的距离可能偏长 {error:.0f}%。</translation>
</message>
<message>
<source>{value} is not a possible value of {setting}. See the parameter's help.</source>
<translation>{value} 不是 {setting} 的有效值。请参阅参数帮助。</translation>
</message>
<message>
<source>{version} is too old. Install a newer QGIS.</source>
<translation>{version} 过旧。请安装较新的 QGIS。</translation>
</message>
<message>
<source>“{category}” of “{name}” is in two groups. Keep it in one.</source>
<translation>“{name}”的“{category}”出现在两个组中。请只保留在一个组中。</translation>
</message>
<message>
<source>“{name}” has more than {limit} categories. If it is a measurement, stack it under LAYERS.</source>
<translation>“{name}”的类别超过 {limit} 个。若是测量值，请在 LAYERS 中堆叠。</translation>
</message>
<message>
<source>“{name}” has no category “{category}”. Its categories are: {categories}.</source>
<translation>“{name}”没有类别“{category}”。其类别为：{categories}。</translation>
</message>
<message>
<source>“{name}” has no data on {percent:.3g}% of the area, which a map will leave blank.</source>
<translation>“{name}”在 {percent:.3g}% 的面积上没有数据，地图中这部分将留空。</translation>
</message>
<message>
<source>“{name}” holds a few whole numbers, which are taken as classes.</source>
<translation>“{name}”只含少数几个整数，已视为等级。</translation>
</message>
<message>
<source>“{name}” holds only {count} whole numbers, and is taken as a measurement. If they are codes, give it under CATEGORICAL.</source>
<translation>“{name}”只含 {count} 个整数，已视为测量值。若它们是代码，请放入 CATEGORICAL。</translation>
</message>
<message>
<source>“{name}” in {layer} has category codes of {limit} or more, which a stack cannot tell apart. Renumber them with Reclassify by table.</source>
<translation>{layer} 中“{name}”的类别代码达到或超过 {limit}，堆栈无法区分。请用“按表重分类”重新编号。</translation>
</message>
<message>
<source>“{name}” in {layer} has more than {limit} different values, so it cannot be categories. If it is a measurement, stack it under LAYERS and class it with Classify factors.</source>
<translation>{layer} 中的“{name}”有超过 {limit} 个不同的值，不能作为类别。若是测量值，请在 LAYERS 中堆叠并用“因子分级”分级。</translation>
</message>
<message>
<source>“{name}” in {layer} has no data on the reference's grid and inside the study area. Check its CRS.</source>
<translation>{layer} 中的“{name}”在参考格网的研究区内没有数据。请检查其 CRS。</translation>
</message>
<message>
<source>“{name}” in {layer} is not classed. Run Classify factors first. If its values are category codes, stack it under CATEGORICAL in Stack factors.</source>
<translation>{layer} 中的“{name}”尚未分级。请先运行“因子分级”。若其值是类别代码，请在“堆叠因子”的 CATEGORICAL 中堆叠。</translation>
</message>
<message>
<source>“{name}” in {layer} is taken as classes, but holds fractions. If it is a measurement, stack it under LAYERS and class it with Classify factors. If it holds classes, resample it by nearest neighbour.</source>
<translation>{layer} 中的“{name}”被视为等级，但含有小数。若是测量值，请在 LAYERS 中堆叠并用“因子分级”分级。若是等级，请用最近邻法重采样。</translation>
</message>
<message>
<source>“{name}” in {layer} was classed with other breaks than the model's. Use the unclassed stack: the model then applies its own.</source>
<translation>{layer} 中“{name}”的断点与模型不同。请使用未分级的堆栈，模型会应用自己的断点。</translation>
</message>
<message>
<source>“{name}” in {layer} was merged into other groups than the model's. Use the unmerged stack.</source>
<translation>{layer} 中“{name}”的合并分组与模型不同。请使用未合并的堆栈。</translation>
</message>
<message>
<source>“{name}” is resampled ({method}).</source>
<translation>“{name}”已重采样（{method}）。</translation>
</message>
<message>
<source>“{name}” is taken as a direction in degrees.</source>
<translation>“{name}”被视为以度表示的方向。</translation>
</message>
<message>
<source>“{value}” is not a choice of {parameter}. The choices are: {options}.</source>
<translation>“{value}”不是 {parameter} 的选项。可选：{options}。</translation>
</message>
</context>
</TS>
