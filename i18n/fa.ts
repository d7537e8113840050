<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa" sourcelanguage="en">
<context>
<name>SusceptibilityMapper</name>
<message>
<source>0.3048 for heights in feet. By default, heights are in metres unless the DEM says feet.</source>
<translation>برای ارتفاع به فوت 0.3048. پیش‌فرض متر است، مگر آنکه مدل ارتفاعی فوت را اعلام کند.</translation>
</message>
<message>
<source>1 Factors</source>
<translation>1 عوامل</translation>
</message>
<message>
<source>1 where a cell resembles the training samples, and 0 where the model is extrapolating.</source>
<translation>جایی که سلول به نمونه‌های آموزشی شبیه است 1، و جایی که مدل برون‌یابی می‌کند 0.</translation>
</message>
<message>
<source>1 − specificity</source>
<translation>یک منهای ویژگی</translation>
</message>
<message>
<source>2 Samples</source>
<translation>2 نمونه‌ها</translation>
</message>
<message>
<source>3 Weights</source>
<translation>3 وزن‌ها</translation>
</message>
<message>
<source>4 Train</source>
<translation>4 آموزش</translation>
</message>
<message>
<source>5 Map</source>
<translation>5 نقشه</translation>
</message>
<message>
<source>6 Validate</source>
<translation>6 اعتبارسنجی</translation>
</message>
<message>
<source>7 Workflows</source>
<translation>7 گردش‌کارها</translation>
</message>
<message>
<source>8 Published studies</source>
<translation>8 پژوهش‌های منتشرشده</translation>
</message>
<message>
<source>95% from</source>
<translation>کران پایین 95%</translation>
</message>
<message>
<source>95% to</source>
<translation>کران بالای 95%</translation>
</message>
<message>
<source>A .smodel file from a weights table, a learner or an ensemble.</source>
<translation>پروندهٔ smodel از یک جدول وزن، یادگیرنده یا مدل ترکیبی.</translation>
</message>
<message>
<source>A GeoTIFF or a virtual raster.</source>
<translation>یک GeoTIFF یا رستر مجازی.</translation>
</message>
<message>
<source>A categorical raster with labels.</source>
<translation>رستر دسته‌ای با برچسب.</translation>
</message>
<message>
<source>A category in square brackets counts as 1 where it is found, and as 0 elsewhere.</source>
<translation>دستهٔ درون کروشه هر جا که باشد 1 و در جاهای دیگر 0 است.</translation>
</message>
<message>
<source>A cell's score is the mean over the trees. The report has the error, the confusion matrix, and each factor's importance by shuffling and by Gini impurity.</source>
<translation>امتیاز سلول میانگین درخت‌هاست. گزارش، خطا، ماتریس درهم‌ریختگی و اهمیت هر عامل را با جایگشت و با ناخالصی جینی دارد.</translation>
</message>
<message>
<source>A check of collinearity, then the index of entropy feeding linear, sigmoid and RBF support vector machines, as in a study of karst springs in the Kabgian watershed.</source>
<translation>بررسی هم‌خطی و سپس شاخص آنتروپی به‌عنوان ورودی ماشین‌های بردار پشتیبان خطی، سیگموئید و RBF، مانند پژوهشی دربارهٔ چشمه‌های کارستی حوضهٔ کبگیان.</translation>
</message>
<message>
<source>A check of collinearity, then weights of evidence, a forest, boosted trees and MARS, with AUC and SCAI, as in a study of gullies in the Shahroud watershed.</source>
<translation>بررسی هم‌خطی و سپس وزن شواهد، جنگل تصادفی، درخت‌های تقویت‌شده و MARS، با AUC و SCAI، مانند پژوهشی دربارهٔ خندق‌های حوضهٔ شاهرود.</translation>
</message>
<message>
<source>A class holds its lower bound. The shares are of the cells that have every factor.</source>
<translation>هر طبقه کران پایین خود را دربر می‌گیرد. سهم‌ها از سلول‌های دارای همهٔ عوامل است.</translation>
</message>
<message>
<source>A class table from an earlier run. Change a bound in both of its rows, or add and delete rows. Categories that you give one label are merged. Typed breaks and groups override it.</source>
<translation>جدول طبقه‌ها از اجرای پیشین. هر کران را در هر دو ردیفش تغییر دهید، یا ردیف بیفزایید و حذف کنید. دسته‌های هم‌برچسب ادغام می‌شوند. مرزها و گروه‌های نوشته‌شده بر آن مقدم‌اند.</translation>
</message>
<message>
<source>A count was 0, so a pseudo-count stands in for it. The sign is sound, but not the size.</source>
<translation>یک شمارش 0 بود و شبه‌شمارشی جای آن نشست. علامت درست است، اما اندازه نه.</translation>
</message>
<message>
<source>A factor that follows exactly from others is left out. If a category has only occurrences or only absences, a weak prior keeps the coefficients finite. The log tells of both.</source>
<translation>عاملی که دقیقاً از بقیه نتیجه شود کنار می‌رود. اگر دسته‌ای تنها رخداد یا تنها عدم رخداد داشته باشد، پیشینی ضعیف ضرایب را متناهی نگه می‌دارد. هر دو در گزارش اجرا می‌آیند.</translation>
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation>خواندن یا نوشتن پرونده ممکن نشد: {reason}</translation>
</message>
<message>
<source>A higher gamma lets the boundary bend more sharply. The linear kernel has none. If empty, it is searched for.</source>
<translation>گامای بیشتر اجازه می‌دهد مرز تندتر خم شود. هستهٔ خطی گاما ندارد. اگر خالی باشد جست‌وجو می‌شود.</translation>
</message>
<message>
<source>A layer that is already on the grid passes through untouched. Otherwise measurements are interpolated, or averaged if the new cells are larger; categories and directions are never blended. A band named like aspect is recognised as a direction, and one with category names as categories.</source>
<translation>لایه‌ای که روی همان شبکه است دست‌نخورده می‌ماند. وگرنه اندازه‌ها درون‌یابی می‌شوند، یا اگر سلول‌های جدید بزرگ‌تر باشند میانگین گرفته می‌شود؛ دسته‌ها و جهت‌ها هرگز آمیخته نمی‌شوند. باندی با نام جهت شیب، جهت شناخته می‌شود و باندی با نام دسته‌ها، دسته‌ای.</translation>
</message>
<message>
<source>A learner needs both occurrences and absences to train on. Add more samples.</source>
<translation>یادگیرنده برای آموزش هم رخداد و هم عدم رخداد لازم دارد. نمونهٔ بیشتری بیفزایید.</translation>
</message>
<message>
<source>A line for each factor whose breaks you choose. The others follow the method. Sectors of aspect wrap around north unless 0 is a break.</source>
<translation>یک سطر برای هر عاملی که مرزهایش را خودتان برمی‌گزینید. بقیه از روش پیروی می‌کنند. قطاع‌های جهت شیب از شمال می‌گذرند، مگر آنکه 0 مرز باشد.</translation>
</message>
<message>
<source>A line for each group of categories to merge: the factor, the group's name, and the labels or codes.</source>
<translation>یک سطر برای هر گروه از دسته‌های ادغامی: عامل، نام گروه، و برچسب‌ها یا کدها.</translation>
</message>
<message>
<source>A map and a legend of each classed factor.</source>
<translation>نقشه و راهنمای هر عامل طبقه‌بندی‌شده.</translation>
</message>
<message>
<source>A map from Generate map, or any raster of scores.</source>
<translation>نقشه‌ای از «تولید نقشه» یا هر رستر امتیاز.</translation>
</message>
<message>
<source>A model from one of the weights tables makes this a hybrid: the learner then sees each class's weight in place of the factor's value. The table supplies the method and the classes; the weights are worked out again from the training samples.</source>
<translation>مدل یکی از جدول‌های وزن، این را هیبرید می‌کند: یادگیرنده به‌جای مقدار عامل، وزن هر طبقه را می‌بیند. جدول، روش و طبقه‌ها را می‌دهد؛ وزن‌ها از نمونه‌های آموزشی دوباره حساب می‌شوند.</translation>
</message>
<message>
<source>A name for each band, measured factors first, with commas between. By default a band keeps its own name, or takes its file's. Models match factors by these names.</source>
<translation>یک نام برای هر باند، نخست عوامل کمّی، جداشده با ویرگول. پیش‌فرض، نام خود باند یا نام پرونده است. مدل‌ها عوامل را با این نام‌ها تطبیق می‌دهند.</translation>
</message>
<message>
<source>A raster with a named band for each factor.</source>
<translation>رستری با یک باند نام‌دار برای هر عامل.</translation>
</message>
<message>
<source>A row for each class of each factor.</source>
<translation>یک ردیف برای هر طبقهٔ هر عامل.</translation>
</message>
<message>
<source>A row for each factor.</source>
<translation>یک ردیف برای هر عامل.</translation>
</message>
<message>
<source>A row for each method.</source>
<translation>یک ردیف برای هر روش.</translation>
</message>
<message>
<source>A row for each pair of factors.</source>
<translation>یک ردیف برای هر جفت عامل.</translation>
</message>
<message>
<source>A row for each zone of each map.</source>
<translation>یک ردیف برای هر پهنهٔ هر نقشه.</translation>
</message>
<message>
<source>A spatial split needs occurrences in at least two places. Choose the random split.</source>
<translation>تقسیم مکانی رخداد در دست‌کم دو مکان لازم دارد. تقسیم تصادفی را برگزینید.</translation>
</message>
<message>
<source>A stack from Classify factors, or one of categories.</source>
<translation>پشته‌ای از «طبقه‌بندی عوامل» یا پشته‌ای از دسته‌ها.</translation>
</message>
<message>
<source>A stack with a named band for each factor.</source>
<translation>پشته‌ای با یک باند نام‌دار برای هر عامل.</translation>
</message>
<message>
<source>A stack with every factor of every model. An unclassed one suits them all.</source>
<translation>پشته‌ای با همهٔ عوامل همهٔ مدل‌ها. پشتهٔ طبقه‌بندی‌نشده برای همه مناسب است.</translation>
</message>
<message>
<source>A stack with the model's factors, under the same names. Other bands are passed over.</source>
<translation>پشته‌ای با عوامل مدل و همان نام‌ها. باندهای دیگر نادیده گرفته می‌شوند.</translation>
</message>
<message>
<source>A study needs a DEM, or at least one raster under LAYERS or CATEGORICAL.</source>
<translation>مطالعه یک مدل ارتفاعی یا دست‌کم یک رستر در LAYERS یا CATEGORICAL لازم دارد.</translation>
</message>
<message>
<source>A value that means no data although the file does not declare it, such as -9999, or several with semicolons between. Enter none if such values are real measurements.</source>
<translation>مقداری که یعنی بدون داده ولی پرونده آن را اعلام نکرده، مانند ‎-9999، یا چند مقدار جداشده با نقطه‌ویرگول. اگر این مقادیر اندازهٔ واقعی‌اند، none بنویسید.</translation>
</message>
<message>
<source>A worker cannot read {path}. Put the stack where every worker sees it under that same path.</source>
<translation>یک کارگر نمی‌تواند {path} را بخواند. پشته را جایی بگذارید که همهٔ کارگرها آن را در همان مسیر ببینند.</translation>
</message>
<message>
<source>A zone holds its lower bound. A posterior from weights of evidence is cut on its log-odds, since nearly all of its values lie close to 0.</source>
<translation>هر پهنه کران پایین خود را دربر می‌گیرد. احتمال پسین وزن شواهد بر لگاریتم بخت بریده می‌شود، چون تقریباً همهٔ مقادیرش نزدیک 0 است.</translation>
</message>
<message>
<source>AUC by area</source>
<translation>AUC بر پایهٔ مساحت</translation>
</message>
<message>
<source>AUC inside the hull</source>
<translation>AUC درون پوش محدب</translation>
</message>
<message>
<source>AUC lost by shuffling</source>
<translation>افت AUC با درهم‌ریختن</translation>
</message>
<message>
<source>AUC of the first map</source>
<translation>مقدار AUC نقشهٔ نخست</translation>
</message>
<message>
<source>Above 1, a class is favourable. The map is the sum of the ratios.</source>
<translation>طبقهٔ بالای 1 مساعد است. نقشه مجموع نسبت‌هاست.</translation>
</message>
<message>
<source>Above 1, the split and the draw of absences are made again, and every method refitted, to show how much the AUC depends on luck. Use 10 or more with a small inventory.</source>
<translation>بالای 1، تقسیم و برداشت عدم رخدادها تکرار و هر روش دوباره برازش می‌شود تا وابستگی AUC به شانس دیده شود. با فهرست کوچک 10 یا بیشتر بگیرید.</translation>
</message>
<message>
<source>Absence</source>
<translation>عدم رخداد</translation>
</message>
<message>
<source>Absences are</source>
<translation>شرط عدم رخداد</translation>
</message>
<message>
<source>Absences are drawn further than this from every occurrence cell. A wide buffer flatters the AUC.</source>
<translation>عدم رخدادها دورتر از این فاصله از هر سلول رخداد برداشته می‌شوند. حریم پهن AUC را بیش از واقع نشان می‌دهد.</translation>
</message>
<message>
<source>Absences per occurrence</source>
<translation>عدم رخداد به‌ازای هر رخداد</translation>
</message>
<message>
<source>Absences were drawn at random from the cells with no occurrence.</source>
<translation>عدم رخدادها به‌تصادف از سلول‌های بدون رخداد برداشته شدند.</translation>
</message>
<message>
<source>Accuracy</source>
<translation>صحت</translation>
</message>
<message>
<source>Adaptive regression splines (MARS)</source>
<translation>اسپلاین رگرسیون تطبیقی (MARS)</translation>
</message>
<message>
<source>Against</source>
<translation>در برابر</translation>
</message>
<message>
<source>Agterberg–Cheng statistic</source>
<translation>آمارهٔ آگتربرگ–چنگ</translation>
</message>
<message>
<source>Agterberg–Cheng test: the posterior predicts {expected:.1f} occurrences where there are {observed} (ratio {ratio:.2f}, z = {z:.2f}).</source>
<translation>آزمون آگتربرگ–چنگ: احتمال پسین {expected:.1f} رخداد پیش‌بینی می‌کند و {observed} رخداد هست (نسبت {ratio:.2f}، آمارهٔ z برابر {z:.2f}).</translation>
</message>
<message>
<source>Aligns rasters to one grid, as a stack with a named band for each factor.</source>
<translation>رسترها را روی یک شبکه هم‌تراز می‌کند و پشته‌ای با یک باند نام‌دار برای هر عامل می‌سازد.</translation>
</message>
<message>
<source>All of {layer} lies outside {raster}. If that is unexpected, check the layer's CRS.</source>
<translation>همهٔ {layer} بیرون از {raster} است. اگر انتظارش را نداشتید، سامانهٔ مختصات لایه را بررسی کنید.</translation>
</message>
<message>
<source>All samples</source>
<translation>همهٔ نمونه‌ها</translation>
</message>
<message>
<source>An ensemble needs from 2 to {limit} models.</source>
<translation>مدل ترکیبی از 2 تا {limit} مدل لازم دارد.</translation>
</message>
<message>
<source>An expression such as "yield" = 0. A feature that meets neither is left out. If the inventory has no absences, they are drawn at random.</source>
<translation>عبارتی مانند ‎"yield" = 0‎. عارضه‌ای که در هیچ‌یک صدق نکند کنار می‌رود. اگر فهرست عدم رخداد نداشته باشد، به‌تصادف برداشته می‌شود.</translation>
</message>
<message>
<source>An expression such as "yield" &gt;= 11. By default a field called presence decides, and without one every feature is an occurrence.</source>
<translation>عبارتی مانند ‎"yield" &gt;= 11‎. به‌طور پیش‌فرض فیلد presence تعیین می‌کند و بدون آن هر عارضه یک رخداد است.</translation>
</message>
<message>
<source>An odds ratio says how many times the odds of an occurrence grow when the factor rises by the step shown, or in a category against the reference, with the other factors unchanged.</source>
<translation>نسبت بخت می‌گوید با افزایش عامل به اندازهٔ گام، یا در یک دسته نسبت به دستهٔ مرجع، و با ثابت ماندن عوامل دیگر، بخت رخداد چند برابر می‌شود.</translation>
</message>
<message>
<source>Applies any model to every cell, in the area where it was trained or in another.</source>
<translation>هر مدلی را بر همهٔ سلول‌ها اعمال می‌کند، در منطقهٔ آموزش یا منطقه‌ای دیگر.</translation>
</message>
<message>
<source>Area</source>
<translation>مساحت</translation>
</message>
<message>
<source>Area (km²)</source>
<translation>مساحت (کیلومتر مربع)</translation>
</message>
<message>
<source>Area exponent of LS</source>
<translation>توان مساحت در LS</translation>
</message>
<message>
<source>Area of applicability</source>
<translation>محدودهٔ کاربردپذیری</translation>
</message>
<message>
<source>As in Elith's gbm.step, the number of trees is the one with the lowest deviance in 10 folds of whole features. If the learning rate proves too fast or too slow for the samples, it is changed, and the log says so.</source>
<translation>مانند gbm.step الیت، شمار درخت‌ها آن است که در 10 بخش از عوارض کامل کمترین انحراف را دارد. اگر نرخ یادگیری برای نمونه‌ها زیادی تند یا کند باشد، تغییر می‌کند و در گزارش اجرا می‌آید.</translation>
</message>
<message>
<source>Aspect becomes flat and eight directions. Categories keep their codes and labels. A class holds its lower bound.</source>
<translation>جهت شیب به مسطح و هشت جهت تقسیم می‌شود. دسته‌ها کد و برچسب خود را نگه می‌دارند. هر طبقه کران پایین خود را دربر می‌گیرد.</translation>
</message>
<message>
<source>At a learning rate of {old:g}, held-out deviance fell too slowly. Trying {new:g}.</source>
<translation>با نرخ یادگیری {old:g}، انحراف نمونه‌های کنارگذاشته بسیار کند کاهش یافت. {new:g} آزموده می‌شود.</translation>
</message>
<message>
<source>At a learning rate of {old:g}, held-out deviance rose within a few trees. Trying {new:g}.</source>
<translation>با نرخ یادگیری {old:g}، انحراف نمونه‌های کنارگذاشته پس از چند درخت بالا رفت. {new:g} آزموده می‌شود.</translation>
</message>
<message>
<source>Bag fraction</source>
<translation>کسر نمونه‌گیری</translation>
</message>
<message>
<source>Band</source>
<translation>باند</translation>
</message>
<message>
<source>Belief and disbelief added up to more than 1, so both were scaled down.</source>
<translation>مجموع باور و ناباوری بیش از 1 شد، پس هر دو کوچک شدند.</translation>
</message>
<message>
<source>Best gamma</source>
<translation>بهترین گاما</translation>
</message>
<message>
<source>Better on the validation samples: {methods}.</source>
<translation>بهتر در نمونه‌های اعتبارسنجی: {methods}.</translation>
</message>
<message>
<source>Boosted regression trees</source>
<translation>درخت رگرسیون تقویت‌شده</translation>
</message>
<message>
<source>Boosted regression trees (BRT)</source>
<translation>درخت رگرسیون تقویت‌شده (BRT)</translation>
</message>
<message>
<source>Boosting rounds</source>
<translation>دورهای تقویت</translation>
</message>
<message>
<source>Boosting rounds at each node</source>
<translation>دورهای تقویت در هر گره</translation>
</message>
<message>
<source>Both results side by side, and a map of the spatial folds.</source>
<translation>هر دو نتیجه کنار هم، و نقشهٔ بخش‌های مکانی.</translation>
</message>
<message>
<source>Buffer around occurrences (m)</source>
<translation>حریم پیرامون رخدادها (متر)</translation>
</message>
<message>
<source>By default, a thirtieth of the DEM's shorter side.</source>
<translation>پیش‌فرض، یک‌سی‌ام ضلع کوتاه‌تر مدل ارتفاعی است.</translation>
</message>
<message>
<source>C/s by feature</source>
<translation>C/s بر پایهٔ عارضه</translation>
</message>
<message>
<source>CIRCULAR names “{name}”, which is no band of LAYERS.</source>
<translation>CIRCULAR نام «{name}» را دارد که از باندهای LAYERS نیست.</translation>
</message>
<message>
<source>Calibration: log-odds at the boundary</source>
<translation>واسنجی: لگاریتم بخت در مرز</translation>
</message>
<message>
<source>Calibration: slope</source>
<translation>واسنجی: شیب</translation>
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation>لغو شد. چیزی نوشته نشد.</translation>
</message>
<message>
<source>Categorical factors</source>
<translation>عوامل دسته‌ای</translation>
</message>
<message>
<source>Categories</source>
<translation>دسته‌ها</translation>
</message>
<message>
<source>Categories and directions get the generalised VIF, scaled so that the same limit applies.</source>
<translation>برای دسته‌ها و جهت‌ها VIF تعمیم‌یافته به کار می‌رود، با مقیاسی که همان حد برقرار بماند.</translation>
</message>
<message>
<source>Categories from polygons</source>
<translation>دسته‌ها از چندضلعی‌ها</translation>
</message>
<message>
<source>Cells</source>
<translation>سلول‌ها</translation>
</message>
<message>
<source>Cells along each side</source>
<translation>شمار سلول در هر ضلع</translation>
</message>
<message>
<source>Cells are 30 m wide. Above 2600, the area stays 78 km wide and the cells get smaller.</source>
<translation>پهنای سلول‌ها 30 متر است. بالای 2600، پهنای منطقه 78 کیلومتر می‌ماند و سلول‌ها کوچک‌تر می‌شوند.</translation>
</message>
<message>
<source>Cells in no polygon of {layer} with a value of “{field}”: {count} ({share:.1f}% of the area).</source>
<translation>سلول‌های بیرون از چندضلعی‌های {layer} که «{field}» دارند: {count} ({share:.1f}% مساحت).</translation>
</message>
<message>
<source>Cells in no polygon, or in one with an empty field, form the class (unmapped), so the study area does not shrink. The log counts them. Cells with no data in the reference raster stay so.</source>
<translation>سلول‌های بیرون از همهٔ چندضلعی‌ها یا با فیلد خالی، طبقهٔ (unmapped) را می‌سازند تا منطقهٔ مطالعه کوچک نشود. شمار آن‌ها در گزارش اجرا می‌آید. سلول‌های بدون دادهٔ رستر مرجع بدون داده می‌مانند.</translation>
</message>
<message>
<source>Cells needed to split a node</source>
<translation>سلول‌های لازم برای انشعاب گره</translation>
</message>
<message>
<source>Certainty factor</source>
<translation>ضریب اطمینان</translation>
</message>
<message>
<source>Choose the field that names the units of the geological map (UNITS_FIELD).</source>
<translation>فیلد نام واحدهای نقشهٔ زمین‌شناسی را برگزینید (UNITS_FIELD).</translation>
</message>
<message>
<source>Chosen method</source>
<translation>روش برگزیده</translation>
</message>
<message>
<source>Chosen: {trees} trees</source>
<translation>برگزیده: {trees} درخت</translation>
</message>
<message>
<source>Class</source>
<translation>طبقه</translation>
</message>
<message>
<source>Class breaks</source>
<translation>مرز طبقه‌ها</translation>
</message>
<message>
<source>Class field</source>
<translation>فیلد طبقه</translation>
</message>
<message>
<source>Class table</source>
<translation>جدول طبقه‌ها</translation>
</message>
<message>
<source>Classed factors</source>
<translation>عوامل طبقه‌بندی‌شده</translation>
</message>
<message>
<source>Classed stack</source>
<translation>پشتهٔ طبقه‌بندی‌شده</translation>
</message>
<message>
<source>Classes from 1, the least prone.</source>
<translation>طبقه‌ها از 1، کم‌استعدادترین.</translation>
</message>
<message>
<source>Classes of “{field}”: {count}.</source>
<translation>طبقه‌های «{field}»: {count}.</translation>
</message>
<message>
<source>Classify factors</source>
<translation>طبقه‌بندی عوامل</translation>
</message>
<message>
<source>Classify map</source>
<translation>پهنه‌بندی نقشه</translation>
</message>
<message>
<source>Coefficient</source>
<translation>ضریب</translation>
</message>
<message>
<source>Coefficients</source>
<translation>ضرایب</translation>
</message>
<message>
<source>Combines any models into one, which is often better than the best of them.</source>
<translation>چند مدل را در یکی ترکیب می‌کند که اغلب از بهترینشان بهتر است.</translation>
</message>
<message>
<source>Comparison of the methods</source>
<translation>مقایسهٔ روش‌ها</translation>
</message>
<message>
<source>Comparisons</source>
<translation>مقایسه‌ها</translation>
</message>
<message>
<source>Correlations</source>
<translation>همبستگی‌ها</translation>
</message>
<message>
<source>Cost (C)</source>
<translation>هزینه (C)</translation>
</message>
<message>
<source>Cost and gamma are chosen by a grid search in folds of whole features, unless you give them. The report shows the search. Scores are calibrated on held-out samples to run from 0 to 1.</source>
<translation>هزینه و گاما، اگر ندهید، با جست‌وجوی شبکه‌ای در بخش‌های عوارض کامل انتخاب می‌شوند. گزارش جست‌وجو را نشان می‌دهد. امتیازها بر نمونه‌های کنارگذاشته واسنجی می‌شوند تا از 0 تا 1 باشند.</translation>
</message>
<message>
<source>Cost and gamma are chosen on {kept} of the {rows} training cells, thinned by feature.</source>
<translation>هزینه و گاما با {kept} سلول از {rows} سلول آموزشی، تُنُک‌شده بر پایهٔ عارضه، انتخاب می‌شوند.</translation>
</message>
<message>
<source>Cost of a leaf</source>
<translation>هزینهٔ هر برگ</translation>
</message>
<message>
<source>Counted from {occurrences} occurrence cells of {layer}, among {cells} valid cells.</source>
<translation>شمارش از {occurrences} سلول رخداد {layer}، در میان {cells} سلول معتبر.</translation>
</message>
<message>
<source>Cross-validate</source>
<translation>اعتبارسنجی متقابل</translation>
</message>
<message>
<source>Cross-validating: {methods}.</source>
<translation>در حال اعتبارسنجی متقابل: {methods}.</translation>
</message>
<message>
<source>Cross-validation</source>
<translation>اعتبارسنجی متقابل</translation>
</message>
<message>
<source>Cross-validation chose {title}. On {features} occurrences that it had never seen, its AUC is {auc:.2f} (95% interval {ci_low:.2f} to {ci_high:.2f}), where 0.5 is guessing and 1 is perfect.</source>
<translation>اعتبارسنجی متقابل {title} را برگزید. بر {features} رخداد که هرگز ندیده بود، AUC آن {auc:.2f} است (بازهٔ 95 درصد از {ci_low:.2f} تا {ci_high:.2f})؛ 0.5 حدس و 1 کامل است.</translation>
</message>
<message>
<source>Cross-validation on the training samples chose {method}.</source>
<translation>اعتبارسنجی متقابل بر نمونه‌های آموزشی {method} را برگزید.</translation>
</message>
<message>
<source>Cumulative weights of the classes up to each cut-off. The contrast is greatest in size after {label}.</source>
<translation>وزن‌های تجمعی طبقه‌ها تا هر حد برش. قدر مطلق تباین پس از {label} بیشینه است.</translation>
</message>
<message>
<source>Curves</source>
<translation>منحنی‌ها</translation>
</message>
<message>
<source>Cut-off after</source>
<translation>برش پس از</translation>
</message>
<message>
<source>Cuts a map into zones from very low to very high, and measures their areas.</source>
<translation>نقشه را به پهنه‌های خیلی کم تا خیلی زیاد تقسیم می‌کند و مساحتشان را می‌سنجد.</translation>
</message>
<message>
<source>Cuts each factor into the classes that the weights tables need.</source>
<translation>هر عامل را به طبقه‌هایی که جدول‌های وزن لازم دارند تقسیم می‌کند.</translation>
</message>
<message>
<source>Dask scheduler</source>
<translation>زمان‌بند Dask</translation>
</message>
<message>
<source>Degree of interaction</source>
<translation>درجهٔ برهم‌کنش</translation>
</message>
<message>
<source>Degree of the polynomial</source>
<translation>درجهٔ چندجمله‌ای</translation>
</message>
<message>
<source>Degrees of freedom</source>
<translation>درجهٔ آزادی</translation>
</message>
<message>
<source>Demo area</source>
<translation>منطقهٔ نمایشی</translation>
</message>
<message>
<source>Derives up to sixteen factors from a DEM, as one stack with named bands.</source>
<translation>تا شانزده عامل را از مدل رقومی ارتفاع استخراج می‌کند، در یک پشته با باندهای نام‌دار.</translation>
</message>
<message>
<source>Deviance</source>
<translation>انحراف</translation>
</message>
<message>
<source>Deviance without factors</source>
<translation>انحراف بدون عوامل</translation>
</message>
<message>
<source>Difference in AUC</source>
<translation>تفاوت AUC</translation>
</message>
<message>
<source>Directions</source>
<translation>جهت‌ها</translation>
</message>
<message>
<source>Disbelief</source>
<translation>ناباوری</translation>
</message>
<message>
<source>Distance</source>
<translation>فاصله</translation>
</message>
<message>
<source>Distance (km)</source>
<translation>فاصله (کیلومتر)</translation>
</message>
<message>
<source>Distance to</source>
<translation>فاصله از</translation>
</message>
<message>
<source>Distance to features</source>
<translation>فاصله از عوارض</translation>
</message>
<message>
<source>Divides each class's share of the occurrences by its share of the area.</source>
<translation>سهم هر طبقه از رخدادها را بر سهم آن از مساحت تقسیم می‌کند.</translation>
</message>
<message>
<source>Divides each zone's share of the area by its share of the validation occurrences.</source>
<translation>سهم مساحت هر پهنه را بر سهم آن از رخدادهای اعتبارسنجی تقسیم می‌کند.</translation>
</message>
<message>
<source>Do the maps differ?</source>
<translation>آیا نقشه‌ها تفاوت دارند؟</translation>
</message>
<message>
<source>Drainage density is measured within {radius:.0f} m of each cell.</source>
<translation>تراکم زهکشی تا {radius:.0f} متری هر سلول اندازه‌گیری می‌شود.</translation>
</message>
<message>
<source>Dropped as redundant: {names}.</source>
<translation>کنارگذاشته به‌دلیل زائد بودن: {names}.</translation>
</message>
<message>
<source>Each branch refines its parent's regression by LogitBoost. Cross-validation chooses the number of boosting rounds and the size of the tree. With few samples the tree is often a single leaf, which means that one regression does as well as any split. The report draws the tree and gives each leaf's equation.</source>
<translation>هر شاخه رگرسیون والدش را با LogitBoost بهبود می‌دهد. اعتبارسنجی متقابل شمار دورها و اندازهٔ درخت را برمی‌گزیند. با نمونهٔ کم، درخت اغلب یک برگ است، یعنی یک رگرسیون به‌خوبی هر انشعابی کار می‌کند. گزارش درخت را می‌کشد و معادلهٔ هر برگ را می‌دهد.</translation>
</message>
<message>
<source>Each cell takes the class of the polygon that holds its centre. Where polygons overlap, the smaller one wins. The field's values become the labels, and whole numbers are kept as the codes.</source>
<translation>هر سلول طبقهٔ چندضلعیِ دربرگیرندهٔ مرکزش را می‌گیرد. در هم‌پوشانی، چندضلعی کوچک‌تر برنده است. مقادیر فیلد برچسب می‌شوند و اعداد صحیح به‌عنوان کد می‌مانند.</translation>
</message>
<message>
<source>Each class's bounds, label and share of the cells.</source>
<translation>کران‌ها، برچسب و سهم سلول‌های هر طبقه.</translation>
</message>
<message>
<source>Each line is a node, with its training cells. A leaf's equation is below.</source>
<translation>هر سطر یک گره است، با سلول‌های آموزشی‌اش. معادلهٔ هر برگ در پایین آمده است.</translation>
</message>
<message>
<source>Each method was cross-validated on the training samples in {folds} random and {folds} spatial folds (Brenning 2012) of whole features, with its weights, scaling and tuning fitted again in each. The one with the highest mean of the two AUCs was chosen, or an ensemble if it came within one standard error of that. All were then scored once on the validation samples. Intervals and tests are those of DeLong et al. (1988), with each feature as one cluster (Obuchowski 1997). The zones were checked with the seed cell area index (Süzen and Doyuran 2004), and extrapolation after Meyer and Pebesma (2021).</source>
<translation>هر روش بر نمونه‌های آموزشی در {folds} بخش تصادفی و {folds} بخش مکانی (Brenning 2012) از عوارض کامل اعتبارسنجی متقابل شد و وزن‌ها، مقیاس‌بندی و تنظیمش در هر بخش دوباره برازش یافت. روش با بیشترین میانگین دو AUC برگزیده شد، یا مدل ترکیبی اگر کمتر از یک خطای معیار با آن فاصله داشت. سپس همه یک بار با نمونه‌های اعتبارسنجی سنجیده شدند. بازه‌ها و آزمون‌ها از DeLong و همکاران (1988) است، با هر عارضه به‌عنوان یک خوشه (Obuchowski 1997). پهنه‌ها با شاخص سطح سلول هسته (Süzen و Doyuran 2004) و برون‌یابی به روش Meyer و Pebesma (2021) بررسی شد.</translation>
</message>
<message>
<source>Each model is fitted again to the training samples. Its out-of-fold scores put it on a common scale and decide its weight. The result maps, cross-validates and explains like any other model.</source>
<translation>هر مدل دوباره بر نمونه‌های آموزشی برازش می‌یابد. امتیازهای بیرون از بخش، آن را هم‌مقیاس می‌کنند و وزنش را تعیین می‌کنند. نتیجه مانند هر مدل دیگر نقشه، اعتبارسنجی و تبیین می‌شود.</translation>
</message>
<message>
<source>Each model's weight, and its cross-validated AUC.</source>
<translation>وزن هر مدل و AUC آن در اعتبارسنجی متقابل.</translation>
</message>
<message>
<source>Each round adjusts one coefficient of a node. If empty, cross-validation chooses the number.</source>
<translation>هر دور یک ضریب گره را تنظیم می‌کند. اگر خالی باشد، اعتبارسنجی متقابل شمار را برمی‌گزیند.</translation>
</message>
<message>
<source>Each sample is a point at the centre of a cell. A feature smaller than a cell gets the cell that it lies in. All the cells of one feature go to the same side, because neighbouring cells on both sides would make any map look good.</source>
<translation>هر نمونه نقطه‌ای در مرکز یک سلول است. عارضهٔ کوچک‌تر از سلول، سلولی را می‌گیرد که در آن است. همهٔ سلول‌های یک عارضه به یک سو می‌روند، چون سلول‌های همسایه در دو سو هر نقشه‌ای را خوب جلوه می‌دهند.</translation>
</message>
<message>
<source>Each setting was scored by its mean AUC in {folds} folds of whole features, on {rows} cells. Small differences are chance, so the usual values are kept unless others do clearly better.</source>
<translation>هر تنظیم با میانگین AUC در {folds} بخش از عوارض کامل و بر {rows} سلول سنجیده شد. تفاوت‌های کوچک تصادفی‌اند، پس مقادیر معمول می‌مانند مگر آنکه بقیه آشکارا بهتر باشند.</translation>
</message>
<message>
<source>Each tree is grown on its own draw of {draws} of the {rows} training cells.</source>
<translation>هر درخت بر برداشت خودش از {draws} سلول از {rows} سلول آموزشی می‌روید.</translation>
</message>
<message>
<source>Each zone's bounds and area.</source>
<translation>کران‌ها و مساحت هر پهنه.</translation>
</message>
<message>
<source>Edited class table</source>
<translation>جدول طبقه‌های ویرایش‌شده</translation>
</message>
<message>
<source>Elevation</source>
<translation>ارتفاع</translation>
</message>
<message>
<source>Elevation (DEM)</source>
<translation>ارتفاع (DEM)</translation>
</message>
<message>
<source>Ensemble</source>
<translation>مدل ترکیبی</translation>
</message>
<message>
<source>Equation</source>
<translation>معادله</translation>
</message>
<message>
<source>Equations of the leaves</source>
<translation>معادله‌های برگ‌ها</translation>
</message>
<message>
<source>Error</source>
<translation>خطا</translation>
</message>
<message>
<source>Error at a score of 0.5</source>
<translation>خطا در امتیاز 0.5</translation>
</message>
<message>
<source>Errors on held-out features, with occurrences and absences counting equally. The lowest is kept.</source>
<translation>خطا بر عوارض کنارگذاشته، با وزن برابر رخداد و عدم رخداد. کمترین نگه داشته می‌شود.</translation>
</message>
<message>
<source>Estimated from the other stations</source>
<translation>برآورد از ایستگاه‌های دیگر</translation>
</message>
<message>
<source>Estimates how well a model predicts, both within the study area and on new ground.</source>
<translation>برآورد می‌کند که مدل درون منطقهٔ مطالعه و در زمین تازه چقدر خوب پیش‌بینی می‌کند.</translation>
</message>
<message>
<source>Every cell of the study area is an occurrence, so no class can be told from another.</source>
<translation>همهٔ سلول‌های منطقهٔ مطالعه رخدادند، پس هیچ طبقه‌ای از دیگری بازشناخته نمی‌شود.</translation>
</message>
<message>
<source>Every factor is used.</source>
<translation>همهٔ عوامل به کار رفته‌اند.</translation>
</message>
<message>
<source>Evidential belief</source>
<translation>تابع باور شواهد</translation>
</message>
<message>
<source>Explain a model</source>
<translation>تبیین مدل</translation>
</message>
<message>
<source>Factor</source>
<translation>عامل</translation>
</message>
<message>
<source>Factor stack</source>
<translation>پشتهٔ عوامل</translation>
</message>
<message>
<source>Factors</source>
<translation>عوامل</translation>
</message>
<message>
<source>Factors are matched by name, and categories by label. A model that uses classes applies its own breaks to an unclassed stack. A category that training never saw counts as neutral.</source>
<translation>عوامل با نام و دسته‌ها با برچسب تطبیق می‌یابند. مدلی که طبقه به کار می‌برد، مرزهای خودش را بر پشتهٔ طبقه‌بندی‌نشده اعمال می‌کند. دسته‌ای که در آموزش دیده نشده خنثی به حساب می‌آید.</translation>
</message>
<message>
<source>Factors that are correlated share their importance, so each looks weaker than it is.</source>
<translation>عوامل همبسته اهمیت را تقسیم می‌کنند، پس هر یک ضعیف‌تر از واقع می‌نماید.</translation>
</message>
<message>
<source>Factors to use</source>
<translation>عوامل مورد استفاده</translation>
</message>
<message>
<source>Factors tried at each split</source>
<translation>عوامل آزموده در هر انشعاب</translation>
</message>
<message>
<source>Faults</source>
<translation>گسل‌ها</translation>
</message>
<message>
<source>Faults, lineaments, rivers or roads. Polygons count by their outlines.</source>
<translation>گسل‌ها، خطواره‌ها، رودخانه‌ها یا جاده‌ها. از چندضلعی‌ها مرزشان به حساب می‌آید.</translation>
</message>
<message>
<source>Features</source>
<translation>عوارض</translation>
</message>
<message>
<source>Features of {layer} left out because they have no geometry, or no place in this CRS: {count}.</source>
<translation>عوارض {layer} که به‌دلیل نداشتن هندسه یا جایی در این سامانهٔ مختصات کنار رفتند: {count}.</translation>
</message>
<message>
<source>Fewer than 15 stations are too few to fit a variogram, so a linear one is used and the log says so. Stations outside the reference raster count too. Stations at one place are averaged.</source>
<translation>کمتر از 15 ایستگاه برای برازش واریوگرام کافی نیست، پس واریوگرام خطی به کار می‌رود و در گزارش اجرا می‌آید. ایستگاه‌های بیرون از رستر مرجع هم به حساب می‌آیند. از ایستگاه‌های هم‌مکان میانگین گرفته می‌شود.</translation>
</message>
<message>
<source>Fewest samples in a leaf</source>
<translation>کمینهٔ نمونه در هر برگ</translation>
</message>
<message>
<source>Field that names its units</source>
<translation>فیلد نام واحدها</translation>
</message>
<message>
<source>Finds factors that merely repeat the others.</source>
<translation>عواملی را می‌یابد که فقط تکرار بقیه‌اند.</translation>
</message>
<message>
<source>Flow routing</source>
<translation>مسیریابی جریان</translation>
</message>
<message>
<source>Folder</source>
<translation>پوشه</translation>
</message>
<message>
<source>Folds</source>
<translation>بخش‌ها</translation>
</message>
<message>
<source>Folds need at least two occurrence features and two absences. Add more samples to the training data.</source>
<translation>بخش‌بندی دست‌کم دو عارضهٔ رخداد و دو عدم رخداد لازم دارد. نمونه‌های آموزشی بیشتری بیفزایید.</translation>
</message>
<message>
<source>For an evidential belief model only.</source>
<translation>تنها برای مدل تابع باور شواهد.</translation>
</message>
<message>
<source>For each factor, the AUC that is lost on held-out samples when its values are shuffled.</source>
<translation>برای هر عامل، مقدار AUC که با درهم‌ریختن مقادیرش روی نمونه‌های کنارگذاشته از دست می‌رود.</translation>
</message>
<message>
<source>For the forest and the boosted trees. By default the forest has 500, and boosting finds its own.</source>
<translation>برای جنگل و درخت‌های تقویت‌شده. به‌طور پیش‌فرض جنگل 500 درخت دارد و تقویت خودش شمار را می‌یابد.</translation>
</message>
<message>
<source>For the split by expression: the validation features, such as "date" &gt;= '2020-01-01'.</source>
<translation>برای تقسیم با عبارت: عوارض اعتبارسنجی، مانند ‎"date" &gt;= '2020-01-01'‎.</translation>
</message>
<message>
<source>Frequency ratio</source>
<translation>نسبت فراوانی</translation>
</message>
<message>
<source>Frequency ratio, certainty factor and evidential belief, each feeding a forest and a logistic model tree, as in a study of productive wells on the Booshehr plain.</source>
<translation>نسبت فراوانی، ضریب اطمینان و تابع باور شواهد، هر یک ورودی جنگل تصادفی و درخت مدل لجستیک، مانند پژوهشی دربارهٔ چاه‌های پرآب دشت بوشهر.</translation>
</message>
<message>
<source>From 2 to 3000 points.</source>
<translation>از 2 تا 3000 نقطه.</translation>
</message>
<message>
<source>From {count} cells. With several degrees of freedom, the VIF is the generalised one to the power of one over their number. A constant factor has none.</source>
<translation>از {count} سلول. با چند درجهٔ آزادی، VIF برابر مقدار تعمیم‌یافته به توان وارون شمار آن‌هاست. عامل ثابت VIF ندارد.</translation>
</message>
<message>
<source>Gamma</source>
<translation>گاما</translation>
</message>
<message>
<source>Generalised R²</source>
<translation>ضریب تعیین تعمیم‌یافته</translation>
</message>
<message>
<source>Generate map</source>
<translation>تولید نقشه</translation>
</message>
<message>
<source>Geological map</source>
<translation>نقشهٔ زمین‌شناسی</translation>
</message>
<message>
<source>Gini importance</source>
<translation>اهمیت جینی</translation>
</message>
<message>
<source>Gini importance is measured on the training samples, and favours factors with many distinct values, even useless ones. Where the two measures of importance disagree, trust shuffling.</source>
<translation>اهمیت جینی بر نمونه‌های آموزشی سنجیده می‌شود و به سود عوامل با مقادیر متنوع است، حتی اگر بی‌فایده باشند. اگر دو سنجهٔ اهمیت ناهمخوان‌اند، به جایگشت اعتماد کنید.</translation>
</message>
<message>
<source>Give the inventory and the factor rasters. A stack from Terrain factors counts as one measured layer. To change a step, choose Plugins ▸ Susceptibility Mapper ▸ Open in the modeler.</source>
<translation>فهرست رخدادها و رسترهای عوامل را بدهید. پشتهٔ «عوامل توپوگرافی» یک لایهٔ کمّی به حساب می‌آید. برای تغییر یک گام، در منوی Susceptibility Mapper «بازکردن در مدل‌ساز» را برگزینید.</translation>
</message>
<message>
<source>Gives each cell its distance to the nearest point, line or polygon.</source>
<translation>فاصلهٔ هر سلول را تا نزدیک‌ترین نقطه، خط یا چندضلعی می‌دهد.</translation>
</message>
<message>
<source>Gives each cell the length of line per area in a circle round it.</source>
<translation>طول خط در واحد سطح را در دایره‌ای پیرامون هر سلول می‌دهد.</translation>
</message>
<message>
<source>Gives each class's belief, disbelief, uncertainty and plausibility.</source>
<translation>باور، ناباوری، عدم قطعیت و موجه‌نمایی هر طبقه را می‌دهد.</translation>
</message>
<message>
<source>Gives each class's weights W+ and W-, their contrast, and the studentised contrast.</source>
<translation>وزن‌های مثبت و منفی هر طبقه، تباین آن‌ها و تباین استیودنت‌شده را می‌دهد.</translation>
</message>
<message>
<source>Gives the terrain factors, and the grid. Without it, the first of the other rasters gives the grid.</source>
<translation>عوامل توپوگرافی و شبکه را می‌دهد. بدون آن، شبکه از نخستین رستر دیگر می‌آید.</translation>
</message>
<message>
<source>Goes from an inventory and a DEM to a validated map and a report.</source>
<translation>از فهرست رخدادها و مدل ارتفاعی به نقشهٔ اعتبارسنجی‌شده و گزارش می‌رسد.</translation>
</message>
<message>
<source>Grid search</source>
<translation>جست‌وجوی شبکه‌ای</translation>
</message>
<message>
<source>Gullies</source>
<translation>خندق‌ها</translation>
</message>
<message>
<source>Gullies: {count}.</source>
<translation>خندق‌ها: {count}.</translation>
</message>
<message>
<source>HTML files</source>
<translation>پرونده‌های HTML</translation>
</message>
<message>
<source>Held out</source>
<translation>کنارگذاشته</translation>
</message>
<message>
<source>Held-out AUC. The chosen setting has a frame.</source>
<translation>مقدار AUC نمونه‌های کنارگذاشته. تنظیم برگزیده قاب دارد.</translation>
</message>
<message>
<source>Held-out deviance</source>
<translation>انحراف نمونه‌های کنارگذاشته</translation>
</message>
<message>
<source>Held-out deviance explained</source>
<translation>انحراف تبیین‌شده در نمونه‌های کنارگذاشته</translation>
</message>
<message>
<source>High</source>
<translation>زیاد</translation>
</message>
<message>
<source>Highest</source>
<translation>بیشینه</translation>
</message>
<message>
<source>Hillshade</source>
<translation>سایه‌روشن</translation>
</message>
<message>
<source>Holm's p</source>
<translation>مقدار p هولم</translation>
</message>
<message>
<source>How dearly a misplaced sample counts. A higher cost follows the samples more closely. If empty, it is searched for.</source>
<translation>هزینهٔ هر نمونهٔ نابجا. هزینهٔ بیشتر نمونه‌ها را نزدیک‌تر دنبال می‌کند. اگر خالی باشد جست‌وجو می‌شود.</translation>
</message>
<message>
<source>How many absences are drawn for each occurrence cell.</source>
<translation>به‌ازای هر سلول رخداد چند عدم رخداد برداشته شود.</translation>
</message>
<message>
<source>How many factors one term may combine. With 1, the factors' effects simply add up.</source>
<translation>هر جمله چند عامل را ترکیب کند. با 1، اثر عوامل فقط جمع می‌شود.</translation>
</message>
<message>
<source>How many processor cores to use; 0 means all. The result does not depend on it.</source>
<translation>شمار هسته‌های پردازنده؛ 0 یعنی همه. نتیجه به آن بستگی ندارد.</translation>
</message>
<message>
<source>How many times the folds are drawn. More repeats give a steadier mean.</source>
<translation>بخش‌بندی چند بار انجام شود. تکرار بیشتر میانگین پایدارتری می‌دهد.</translation>
</message>
<message>
<source>How to repeat this study</source>
<translation>چگونگی تکرار این مطالعه</translation>
</message>
<message>
<source>How well does the map fill gaps in this area?</source>
<translation>نقشه جاهای خالی این منطقه را چقدر خوب پر می‌کند؟</translation>
</message>
<message>
<source>How well would it do in the next valley?</source>
<translation>در درهٔ مجاور چگونه کار می‌کند؟</translation>
</message>
<message>
<source>If empty, it is chosen by cross-validation. If given, there is no search, and the learning rate is used as it is.</source>
<translation>اگر خالی باشد با اعتبارسنجی متقابل انتخاب می‌شود. اگر داده شود، جست‌وجویی نیست و نرخ یادگیری همان‌طور به کار می‌رود.</translation>
</message>
<message>
<source>If only part of the DEM was surveyed, give that part as the study area. Otherwise ground that nobody looked at counts as free of occurrences, and the map seems better than it is.</source>
<translation>اگر تنها بخشی از مدل ارتفاعی پیمایش شده، همان را منطقهٔ مطالعه بدهید. وگرنه زمینی که کسی ندیده بدون رخداد به حساب می‌آید و نقشه بهتر از واقع می‌نماید.</translation>
</message>
<message>
<source>If {layer} is blank on level ground, as QGIS's Aspect leaves it, add a slope layer to fill that in.</source>
<translation>اگر {layer} در زمین مسطح خالی است، چنان‌که ابزار Aspect در QGIS می‌گذارد، لایهٔ شیب بیفزایید تا پر شود.</translation>
</message>
<message>
<source>Importance ({method})</source>
<translation>اهمیت ({method})</translation>
</message>
<message>
<source>Importance is the AUC that is lost on held-out features when a factor is shuffled, with the model refitted in each fold. A response curve is the samples' mean score when the factor is set to each value in turn. Both describe the model, and neither proves a cause.</source>
<translation>اهمیت، مقدار AUC است که با درهم‌ریختن یک عامل روی عوارض کنارگذاشته از دست می‌رود، با برازش دوبارهٔ مدل در هر بخش. منحنی پاسخ، میانگین امتیاز نمونه‌ها به‌ازای هر مقدار عامل است. هر دو مدل را توصیف می‌کنند و هیچ‌یک علیت را ثابت نمی‌کند.</translation>
</message>
<message>
<source>Importance of the factors</source>
<translation>اهمیت عوامل</translation>
</message>
<message>
<source>In QGIS, choose Plugins ▸ Susceptibility Mapper ▸ Python packages.</source>
<translation>در منوی افزونه‌های QGIS، از Susceptibility Mapper «بسته‌های پایتون» را برگزینید.</translation>
</message>
<message>
<source>In metres, whatever the CRS. By default, a thirtieth of the reference raster's shorter side. To apply a model to another area, use the same radius in both.</source>
<translation>در هر سامانهٔ مختصاتی به متر. پیش‌فرض، یک‌سی‌ام ضلع کوتاه‌تر رستر مرجع است. برای به‌کاربردن مدل در منطقه‌ای دیگر، در هر دو یک شعاع بگیرید.</translation>
</message>
<message>
<source>Index of entropy</source>
<translation>شاخص آنتروپی</translation>
</message>
<message>
<source>Inside</source>
<translation>درون</translation>
</message>
<message>
<source>Inside a polygon, give the distance to its edge instead of 0. Use it for geological contacts.</source>
<translation>درون چندضلعی، به‌جای 0 فاصله تا مرز آن را می‌دهد. برای همبری‌های زمین‌شناسی مناسب است.</translation>
</message>
<message>
<source>Install</source>
<translation>نصب</translation>
</message>
<message>
<source>Install downloads the ticked packages with pip, and puts them in your QGIS profile. It needs no administrator, and changes none of QGIS's own packages.</source>
<translation>«نصب» بسته‌های علامت‌خورده را با pip می‌گیرد و در نمایهٔ QGIS شما می‌گذارد. دسترسی مدیر نمی‌خواهد و بسته‌های خود QGIS را تغییر نمی‌دهد.</translation>
</message>
<message>
<source>Installing. You can close this window and go on working.</source>
<translation>در حال نصب. می‌توانید این پنجره را ببندید و به کار ادامه دهید.</translation>
</message>
<message>
<source>Intercept</source>
<translation>عرض از مبدأ</translation>
</message>
<message>
<source>Into how many parts the features are divided, each held out in turn.</source>
<translation>عوارض به چند بخش تقسیم شوند که هر یک به‌نوبت کنار گذاشته می‌شود.</translation>
</message>
<message>
<source>Inventory</source>
<translation>فهرست رخدادها</translation>
</message>
<message>
<source>It adds terms that are straight on one side of a knot and zero on the other, and products of them. It then removes terms by generalised cross-validation (GCV). A logistic fit to the remaining terms gives scores from 0 to 1. The report has the equation, GCV and the factors left out.</source>
<translation>جمله‌هایی می‌افزاید که در یک سوی گره خطی و در سوی دیگر صفرند، و حاصل‌ضرب آن‌ها را. سپس با اعتبارسنجی متقابل تعمیم‌یافته (GCV) جمله حذف می‌کند. برازش لجستیک بر جمله‌های باقی‌مانده امتیازی از 0 تا 1 می‌دهد. گزارش، معادله، GCV و عوامل کنارگذاشته را دارد.</translation>
</message>
<message>
<source>It derives the factors, drops those that are redundant, draws the samples, and fits each method. The best is chosen by cross-validation on the training samples alone. Only then is every method scored, once, on the validation samples.</source>
<translation>عوامل را استخراج می‌کند، عوامل زائد را کنار می‌گذارد، نمونه برمی‌دارد و هر روش را برازش می‌دهد. بهترین روش تنها با اعتبارسنجی متقابل بر نمونه‌های آموزشی انتخاب می‌شود. پس از آن هر روش یک بار با نمونه‌های اعتبارسنجی سنجیده می‌شود.</translation>
</message>
<message>
<source>It should cover the catchments above the study area.</source>
<translation>باید حوضه‌های بالادست منطقهٔ مطالعه را بپوشاند.</translation>
</message>
<message>
<source>Its AUC on the validation samples</source>
<translation>مقدار AUC آن در نمونه‌های اعتبارسنجی</translation>
</message>
<message>
<source>Kappa</source>
<translation>کاپا</translation>
</message>
<message>
<source>Keep gaps as a class</source>
<translation>نگه‌داشتن جاهای خالی به‌عنوان یک طبقه</translation>
</message>
<message>
<source>Kernel</source>
<translation>هسته</translation>
</message>
<message>
<source>Kilometres of line per km².</source>
<translation>کیلومتر خط در هر کیلومتر مربع.</translation>
</message>
<message>
<source>Kriged surface</source>
<translation>سطح کریجینگ</translation>
</message>
<message>
<source>Kriging</source>
<translation>کریجینگ</translation>
</message>
<message>
<source>Kriging needs points with a value of “{field}” at 2 to {limit} different places, and {layer} has {count}. Check the field, and the layer's filter or selection.</source>
<translation>کریجینگ نقاطی با مقدار «{field}» در 2 تا {limit} مکان متفاوت لازم دارد و {layer} دارای {count} است. فیلد و فیلتر یا انتخاب لایه را بررسی کنید.</translation>
</message>
<message>
<source>Kriging of {name}</source>
<translation>کریجینگ {name}</translation>
</message>
<message>
<source>Kriging predicts a station hardly better than the mean of the others. Use it with care.</source>
<translation>کریجینگ ایستگاه را چندان بهتر از میانگین بقیه پیش‌بینی نمی‌کند. با احتیاط به کار ببرید.</translation>
</message>
<message>
<source>Land use</source>
<translation>کاربری اراضی</translation>
</message>
<message>
<source>Language</source>
<translation>زبان</translation>
</message>
<message>
<source>Larger features are thinned at random, so that they do not dominate. 0 keeps every cell.</source>
<translation>عوارض بزرگ‌تر به‌تصادف تُنُک می‌شوند تا غالب نشوند. 0 همهٔ سلول‌ها را نگه می‌دارد.</translation>
</message>
<message>
<source>Larger leaves give a smoother map and a smaller model.</source>
<translation>برگ‌های بزرگ‌تر نقشهٔ هموارتر و مدل کوچک‌تری می‌دهند.</translation>
</message>
<message>
<source>Later steps use the cells that have every factor, and the log says how much area each factor costs. Save as .vrt to point to the layers instead of copying them.</source>
<translation>گام‌های بعدی سلول‌هایی را به کار می‌برند که همهٔ عوامل را دارند و گزارش اجرا می‌گوید هر عامل چه مساحتی را از دست می‌دهد. برای ارجاع به لایه‌ها به‌جای رونوشت، با پسوند vrt ذخیره کنید.</translation>
</message>
<message>
<source>Leaf {number}</source>
<translation>برگ {number}</translation>
</message>
<message>
<source>Learning rate</source>
<translation>نرخ یادگیری</translation>
</message>
<message>
<source>Least gain in R²</source>
<translation>کمینهٔ افزایش R²</translation>
</message>
<message>
<source>Leave-one-out error</source>
<translation>خطای حذف تکی</translation>
</message>
<message>
<source>Leave-one-out error (RMSE)</source>
<translation>خطای حذف تکی (RMSE)</translation>
</message>
<message>
<source>Leaves</source>
<translation>برگ‌ها</translation>
</message>
<message>
<source>Leaves in an average tree</source>
<translation>میانگین برگ‌های هر درخت</translation>
</message>
<message>
<source>Left out: {factors}.</source>
<translation>کنارگذاشته: {factors}.</translation>
</message>
<message>
<source>Left: the variogram, with larger dots for more pairs of stations. Right: each station against its estimate from the others; perfect estimates would lie on the line.</source>
<translation>چپ: واریوگرام، با نقاط بزرگ‌تر برای جفت‌ایستگاه‌های بیشتر. راست: هر ایستگاه در برابر برآوردش از بقیه؛ برآورد بی‌خطا روی خط می‌افتد.</translation>
</message>
<message>
<source>Lengths are in metres, whatever the CRS. Every cell with a height gets every factor, even at an edge or beside a void. Sinks are filled and flats are drained before flow is routed.</source>
<translation>طول‌ها در هر سامانهٔ مختصاتی به مترند. هر سلول دارای ارتفاع، حتی در لبه یا کنار حفره، همهٔ عوامل را می‌گیرد. پیش از مسیریابی جریان، چاله‌ها پر و سطوح مسطح زهکشی می‌شوند.</translation>
</message>
<message>
<source>Line density</source>
<translation>تراکم خطوط</translation>
</message>
<message>
<source>Lines</source>
<translation>خطوط</translation>
</message>
<message>
<source>Lines are measured within {radius:.0f} m of each cell.</source>
<translation>خطوط تا {radius:.0f} متری هر سلول اندازه‌گیری می‌شوند.</translation>
</message>
<message>
<source>Lithology</source>
<translation>سنگ‌شناسی</translation>
</message>
<message>
<source>Logistic model tree</source>
<translation>درخت مدل لجستیک</translation>
</message>
<message>
<source>Logistic model tree (LMT)</source>
<translation>درخت مدل لجستیک (LMT)</translation>
</message>
<message>
<source>Logistic regression</source>
<translation>رگرسیون لجستیک</translation>
</message>
<message>
<source>Logistic regression (LR)</source>
<translation>رگرسیون لجستیک (LR)</translation>
</message>
<message>
<source>Low</source>
<translation>کم</translation>
</message>
<message>
<source>Lowest</source>
<translation>کمینه</translation>
</message>
<message>
<source>MARS found no term worth keeping, so its map is flat. Add samples or other factors.</source>
<translation>MARS جملهٔ سودمندی نیافت، پس نقشه‌اش یکنواخت است. نمونه یا عوامل دیگر بیفزایید.</translation>
</message>
<message>
<source>METHOD is manual, but BREAKS has no line for: {names}. Add them, or choose a method for the rest.</source>
<translation>METHOD برابر manual است، اما BREAKS برای این‌ها سطری ندارد: {names}. آن‌ها را بیفزایید یا برای بقیه روشی برگزینید.</translation>
</message>
<message>
<source>Make demo data</source>
<translation>ساخت دادهٔ نمایشی</translation>
</message>
<message>
<source>Makes up a study area on which to try the plugin.</source>
<translation>منطقه‌ای ساختگی برای آزمودن افزونه می‌سازد.</translation>
</message>
<message>
<source>Manual breaks</source>
<translation>مرزهای دستی</translation>
</message>
<message>
<source>Manual breaks, as in  slope: 6; 14; 24</source>
<translation>مرزهای دستی، مانند  slope: 6; 14; 24</translation>
</message>
<message>
<source>Map</source>
<translation>نقشه</translation>
</message>
<message>
<source>Maps</source>
<translation>نقشه‌ها</translation>
</message>
<message>
<source>McFadden's R²</source>
<translation>ضریب تعیین مک‌فادن</translation>
</message>
<message>
<source>Mean AUC</source>
<translation>میانگین AUC</translation>
</message>
<message>
<source>Mean AUC of the random folds</source>
<translation>میانگین AUC بخش‌های تصادفی</translation>
</message>
<message>
<source>Mean AUC of the spatial folds</source>
<translation>میانگین AUC بخش‌های مکانی</translation>
</message>
<message>
<source>Mean deviance</source>
<translation>میانگین انحراف</translation>
</message>
<message>
<source>Mean deviance in {folds} folds of whole features, with a band of one standard error. Lower is better. Past the dashed line, more trees only fit the noise in the training samples.</source>
<translation>میانگین انحراف در {folds} بخش از عوارض کامل، با نواری به پهنای یک خطای معیار. کمتر بهتر است. پس از خط‌چین، درخت‌های بیشتر تنها نوفهٔ نمونه‌های آموزشی را برازش می‌دهند.</translation>
</message>
<message>
<source>Mean error (measured less estimated)</source>
<translation>میانگین خطا (اندازه‌گیری منهای برآورد)</translation>
</message>
<message>
<source>Measure to polygons' outlines</source>
<translation>اندازه‌گیری تا مرز چندضلعی‌ها</translation>
</message>
<message>
<source>Measured</source>
<translation>اندازه‌گیری‌شده</translation>
</message>
<message>
<source>Measured factors</source>
<translation>عوامل کمّی</translation>
</message>
<message>
<source>Measured on held-out features; the whiskers are one standard error across folds. Factors that are correlated share their importance, so each looks weaker than it is.</source>
<translation>سنجیده بر عوارض کنارگذاشته؛ میله‌های خطا یک خطای معیار میان بخش‌هاست. عوامل همبسته اهمیت را تقسیم می‌کنند، پس هر یک ضعیف‌تر از واقع می‌نماید.</translation>
</message>
<message>
<source>Members</source>
<translation>اعضا</translation>
</message>
<message>
<source>Merged categories, as in  rock: Soft = Marl; Shale</source>
<translation>دسته‌های ادغامی، مانند  rock: Soft = Marl; Shale</translation>
</message>
<message>
<source>Method</source>
<translation>روش</translation>
</message>
<message>
<source>Methods</source>
<translation>روش‌ها</translation>
</message>
<message>
<source>Metres in a unit of height</source>
<translation>متر در هر واحد ارتفاع</translation>
</message>
<message>
<source>Metres to the nearest feature.</source>
<translation>فاصله تا نزدیک‌ترین عارضه به متر.</translation>
</message>
<message>
<source>Missing</source>
<translation>ناموجود</translation>
</message>
<message>
<source>Missing Python packages: {packages}.</source>
<translation>بسته‌های پایتون ناموجود: {packages}.</translation>
</message>
<message>
<source>Model</source>
<translation>مدل</translation>
</message>
<message>
<source>Models</source>
<translation>مدل‌ها</translation>
</message>
<message>
<source>Moderate</source>
<translation>متوسط</translation>
</message>
<message>
<source>More trees give a steadier map and never overfit, but mapping takes longer.</source>
<translation>درخت بیشتر نقشهٔ پایدارتری می‌دهد و هرگز بیش‌برازش نمی‌کند، اما تولید نقشه طولانی‌تر می‌شود.</translation>
</message>
<message>
<source>Most cells per feature</source>
<translation>بیشینهٔ سلول در هر عارضه</translation>
</message>
<message>
<source>Most terms</source>
<translation>بیشینهٔ جمله‌ها</translation>
</message>
<message>
<source>Multicollinearity</source>
<translation>هم‌خطی چندگانه</translation>
</message>
<message>
<source>Multicollinearity (VIF)</source>
<translation>هم‌خطی چندگانه (VIF)</translation>
</message>
<message>
<source>Multivariate adaptive regression splines</source>
<translation>اسپلاین رگرسیون تطبیقی چندمتغیره</translation>
</message>
<message>
<source>NAMES has {names} names, but the layers have {bands} bands. Give one for each band, LAYERS first.</source>
<translation>NAMES دارای {names} نام است، اما لایه‌ها {bands} باند دارند. برای هر باند یک نام بدهید، نخست LAYERS.</translation>
</message>
<message>
<source>Name</source>
<translation>نام</translation>
</message>
<message>
<source>Names</source>
<translation>نام‌ها</translation>
</message>
<message>
<source>Needed for machine learning</source>
<translation>لازم برای یادگیری ماشین</translation>
</message>
<message>
<source>Needed for terrain, distances and statistics</source>
<translation>لازم برای توپوگرافی، فاصله‌ها و آمار</translation>
</message>
<message>
<source>No Dask scheduler answers at {address} ({reason}). Check SCHEDULER, or leave it empty.</source>
<translation>هیچ زمان‌بند Dask در {address} پاسخ نمی‌دهد ({reason}). SCHEDULER را بررسی کنید یا خالی بگذارید.</translation>
</message>
<message>
<source>No cell of {layer} has data in every band. Leave out the empty factor, or check the mask.</source>
<translation>هیچ سلولی از {layer} در همهٔ باندها داده ندارد. عامل خالی را کنار بگذارید یا ماسک را بررسی کنید.</translation>
</message>
<message>
<source>No factor has a VIF above 10, so none is redundant.</source>
<translation>VIF هیچ عاملی بالای 10 نیست، پس هیچ‌یک زائد نیست.</translation>
</message>
<message>
<source>No feature of {layer} has a place on {raster}. Check the layer's CRS, filter and selection.</source>
<translation>هیچ عارضه‌ای از {layer} جایی روی {raster} ندارد. سامانهٔ مختصات، فیلتر و انتخاب لایه را بررسی کنید.</translation>
</message>
<message>
<source>No feature of {layer} lies on the data of {raster}. In the raster's CRS the layer spans {layer_extent}, and the raster {raster_extent}. Check the layer's CRS, and that x and y are not swapped.</source>
<translation>هیچ عارضه‌ای از {layer} روی دادهٔ {raster} نیست. در سامانهٔ مختصات رستر، گسترهٔ لایه {layer_extent} و گسترهٔ رستر {raster_extent} است. سامانهٔ مختصات لایه و جابه‌جا نبودن x و y را بررسی کنید.</translation>
</message>
<message>
<source>No feature of {layer} meets ABSENCE. Correct it, or leave it empty.</source>
<translation>هیچ عارضه‌ای از {layer} در ABSENCE صدق نمی‌کند. آن را اصلاح کنید یا خالی بگذارید.</translation>
</message>
<message>
<source>No occurrence is left for training. Check VALIDATION_EXPRESSION and VALIDATION_PERCENT.</source>
<translation>رخدادی برای آموزش نمانده است. VALIDATION_EXPRESSION و VALIDATION_PERCENT را بررسی کنید.</translation>
</message>
<message>
<source>No occurrence of {layer} in the study area meets VALIDATION_EXPRESSION. Correct it.</source>
<translation>هیچ رخدادی از {layer} در منطقهٔ مطالعه در VALIDATION_EXPRESSION صدق نمی‌کند. آن را اصلاح کنید.</translation>
</message>
<message>
<source>No occurrence of {layer} lies on both {raster} and the other maps. Compare maps of one area.</source>
<translation>هیچ رخدادی از {layer} هم روی {raster} و هم روی نقشه‌های دیگر نیست. نقشه‌های یک منطقه را مقایسه کنید.</translation>
</message>
<message>
<source>No split survived pruning, so the tree is one leaf: one regression for the whole area.</source>
<translation>هیچ انشعابی از هرس نماند، پس درخت یک برگ است: یک رگرسیون برای همهٔ منطقه.</translation>
</message>
<message>
<source>No stream begins, because STREAM_THRESHOLD is {given:g} km² and the largest catchment is {largest:.3g} km². Lower it, or leave it empty.</source>
<translation>هیچ آبراهه‌ای آغاز نمی‌شود، چون STREAM_THRESHOLD برابر {given:g} و بزرگ‌ترین حوضه {largest:.3g} کیلومتر مربع است. آن را کم کنید یا خالی بگذارید.</translation>
</message>
<message>
<source>None of the absences in {layer} has a cell of its own in the study area. Leave them out to draw some.</source>
<translation>هیچ‌یک از عدم رخدادهای {layer} در منطقهٔ مطالعه سلولی از آنِ خود ندارد. آن‌ها را کنار بگذارید تا به‌تصادف برداشته شوند.</translation>
</message>
<message>
<source>Nothing can be written in {folder} ({reason}). Choose another folder.</source>
<translation>در {folder} نمی‌توان نوشت ({reason}). پوشهٔ دیگری برگزینید.</translation>
</message>
<message>
<source>Number of classes</source>
<translation>شمار طبقه‌ها</translation>
</message>
<message>
<source>Number of splits</source>
<translation>شمار تقسیم‌ها</translation>
</message>
<message>
<source>Number of trees</source>
<translation>شمار درخت‌ها</translation>
</message>
<message>
<source>Observed</source>
<translation>مشاهده‌شده</translation>
</message>
<message>
<source>Observed over predicted occurrences</source>
<translation>نسبت رخدادهای مشاهده‌شده به پیش‌بینی‌شده</translation>
</message>
<message>
<source>Occurrence</source>
<translation>رخداد</translation>
</message>
<message>
<source>Occurrences</source>
<translation>رخدادها</translation>
</message>
<message>
<source>Occurrences (%)</source>
<translation>رخدادها (درصد)</translation>
</message>
<message>
<source>Occurrences are</source>
<translation>شرط رخداد</translation>
</message>
<message>
<source>Odds ratio</source>
<translation>نسبت بخت</translation>
</message>
<message>
<source>Of more than 10,000 training cells, 10,000 are used. Large features give up cells first.</source>
<translation>از بیش از 10000 سلول آموزشی، 10000 سلول به کار می‌رود. نخست از عوارض بزرگ کاسته می‌شود.</translation>
</message>
<message>
<source>Of the chosen method. The folder has it too.</source>
<translation>از روش برگزیده. در پوشه هم هست.</translation>
</message>
<message>
<source>Offset of the kernel</source>
<translation>ثابت هسته</translation>
</message>
<message>
<source>On a good map the index falls from the lowest zone to the highest. It is infinite for a zone with no occurrence.</source>
<translation>در نقشهٔ خوب، شاخص از پایین‌ترین پهنه تا بالاترین کاهش می‌یابد. برای پهنهٔ بدون رخداد بی‌نهایت است.</translation>
</message>
<message>
<source>One or more rasters from Classify map.</source>
<translation>یک یا چند رستر از «پهنه‌بندی نقشه».</translation>
</message>
<message>
<source>One or more rasters in which a higher score means more prone.</source>
<translation>یک یا چند رستر که در آن‌ها امتیاز بیشتر یعنی مستعدتر.</translation>
</message>
<message>
<source>Only absences of {layer} lie on the data of {raster}. Check the study area.</source>
<translation>تنها عدم رخدادهای {layer} روی دادهٔ {raster} هستند. منطقهٔ مطالعه را بررسی کنید.</translation>
</message>
<message>
<source>Only an evidential belief model has {output}, and this one is {method}. Skip that output.</source>
<translation>تنها مدل تابع باور شواهد {output} دارد و این یکی {method} است. از آن خروجی بگذرید.</translation>
</message>
<message>
<source>Only nodes with more sample cells than this are split.</source>
<translation>تنها گره‌هایی با سلول نمونهٔ بیش از این منشعب می‌شوند.</translation>
</message>
<message>
<source>Only the {count} nodes nearest the root are drawn.</source>
<translation>تنها {count} گره نزدیک به ریشه رسم شده است.</translation>
</message>
<message>
<source>Open in the modeler</source>
<translation>بازکردن در مدل‌ساز</translation>
</message>
<message>
<source>Open the demo area</source>
<translation>بازکردن منطقهٔ نمایشی</translation>
</message>
<message>
<source>Optional: faster maps from forests and boosted trees</source>
<translation>اختیاری: نقشهٔ سریع‌تر از جنگل و درخت‌های تقویت‌شده</translation>
</message>
<message>
<source>Optional: maps made on several computers</source>
<translation>اختیاری: تولید نقشه روی چند رایانه</translation>
</message>
<message>
<source>Or run: {command}</source>
<translation>یا اجرا کنید: {command}</translation>
</message>
<message>
<source>Or select {packages} in the OSGeo4W Setup program.</source>
<translation>یا در برنامهٔ نصب OSGeo4W این‌ها را برگزینید: {packages}.</translation>
</message>
<message>
<source>Ordered classes also get cumulative weights, for choosing a cut-off. For polygons, read the studentised contrast by feature: the textbook one counts every cell as separate evidence.</source>
<translation>طبقه‌های ترتیبی برای انتخاب حد برش وزن تجمعی هم می‌گیرند. برای چندضلعی‌ها تباین استیودنت‌شده بر پایهٔ عارضه را بخوانید: نوع کلاسیک هر سلول را شاهدی جدا می‌شمارد.</translation>
</message>
<message>
<source>Other references</source>
<translation>منابع دیگر</translation>
</message>
<message>
<source>Outside: extrapolated</source>
<translation>بیرون: برون‌یابی‌شده</translation>
</message>
<message>
<source>Over {splits} different splits, the AUC ran from {auc_min:.2f} to {auc_max:.2f}, with a mean of {auc_mean:.2f}.</source>
<translation>در {splits} تقسیم متفاوت، AUC از {auc_min:.2f} تا {auc_max:.2f} و میانگین آن {auc_mean:.2f} بود.</translation>
</message>
<message>
<source>Pearson's correlation; for categories and directions, the canonical correlation, which has no sign.</source>
<translation>همبستگی پیرسون؛ برای دسته‌ها و جهت‌ها همبستگی کانونی، که علامت ندارد.</translation>
</message>
<message>
<source>Penalty for a knot</source>
<translation>جریمهٔ هر گره</translation>
</message>
<message>
<source>Plausibility</source>
<translation>موجه‌نمایی</translation>
</message>
<message>
<source>Points with the fields presence (1 or 0), feature (the inventory feature's id) and role.</source>
<translation>نقاطی با فیلدهای presence (1 یا 0)، feature (شناسهٔ عارضه در فهرست) و role.</translation>
</message>
<message>
<source>Polygons</source>
<translation>چندضلعی‌ها</translation>
</message>
<message>
<source>Polygons outside which every band is no-data. Give the area that was surveyed.</source>
<translation>چندضلعی‌هایی که بیرون از آن‌ها همهٔ باندها بدون داده‌اند. منطقهٔ پیمایش‌شده را بدهید.</translation>
</message>
<message>
<source>Polygons, such as lithology or soils, that become a categorical factor.</source>
<translation>چندضلعی‌هایی مانند سنگ‌شناسی یا خاک که عامل دسته‌ای می‌شوند.</translation>
</message>
<message>
<source>Predicted absence</source>
<translation>پیش‌بینی عدم رخداد</translation>
</message>
<message>
<source>Predicted occurrence</source>
<translation>پیش‌بینی رخداد</translation>
</message>
<message>
<source>Prediction rate</source>
<translation>نرخ پیش‌بینی</translation>
</message>
<message>
<source>Predictors tried at each split</source>
<translation>پیش‌بین‌های آزموده در هر انشعاب</translation>
</message>
<message>
<source>Prepare samples</source>
<translation>آماده‌سازی نمونه‌ها</translation>
</message>
<message>
<source>Present</source>
<translation>موجود</translation>
</message>
<message>
<source>Present ({version})</source>
<translation>موجود ({version})</translation>
</message>
<message>
<source>Pruning</source>
<translation>هرس</translation>
</message>
<message>
<source>Python packages</source>
<translation>بسته‌های پایتون</translation>
</message>
<message>
<source>Python packages…</source>
<translation>بسته‌های پایتون…</translation>
</message>
<message>
<source>Question</source>
<translation>پرسش</translation>
</message>
<message>
<source>R calls this mtry. If empty: the square root of the number of predictors, rounded down.</source>
<translation>در R نامش mtry است. اگر خالی باشد: جذر شمار پیش‌بین‌ها، گردشده به پایین.</translation>
</message>
<message>
<source>ROC and AUC</source>
<translation>منحنی ROC و AUC</translation>
</message>
<message>
<source>Radius (m)</source>
<translation>شعاع (متر)</translation>
</message>
<message>
<source>Radius of TPI (m)</source>
<translation>شعاع TPI (متر)</translation>
</message>
<message>
<source>Radius of drainage density (m)</source>
<translation>شعاع تراکم زهکشی (متر)</translation>
</message>
<message>
<source>Radius used (m)</source>
<translation>شعاع به‌کاررفته (متر)</translation>
</message>
<message>
<source>Rain gauges</source>
<translation>باران‌سنج‌ها</translation>
</message>
<message>
<source>Random folds</source>
<translation>بخش‌های تصادفی</translation>
</message>
<message>
<source>Random folds hold out whole features from all over the area: they tell how well the map fills gaps. Spatial folds hold out whole regions with equally many occurrences: they tell how well it would do in the next valley.</source>
<translation>بخش‌های تصادفی عوارض کامل را از سراسر منطقه کنار می‌گذارند و نشان می‌دهند نقشه جاهای خالی را چقدر خوب پر می‌کند. بخش‌های مکانی ناحیه‌های کامل با رخدادهای برابر را کنار می‌گذارند و کارکرد آن را در درهٔ مجاور نشان می‌دهند.</translation>
</message>
<message>
<source>Random forest</source>
<translation>جنگل تصادفی</translation>
</message>
<message>
<source>Random forest (RF)</source>
<translation>جنگل تصادفی (RF)</translation>
</message>
<message>
<source>Random seed</source>
<translation>بذر تصادفی</translation>
</message>
<message>
<source>Rasters of measurements, such as slope, or whole stacks. A stack's bands keep their kinds.</source>
<translation>رسترهای کمّی مانند شیب، یا پشته‌های کامل. باندهای پشته نوع خود را نگه می‌دارند.</translation>
</message>
<message>
<source>Rasters whose values are codes, such as lithology or land use.</source>
<translation>رسترهایی که مقادیرشان کد است، مانند سنگ‌شناسی یا کاربری اراضی.</translation>
</message>
<message>
<source>Rates each class from -1 (no occurrences) to 1 (nothing but occurrences).</source>
<translation>به هر طبقه از منفی یک (بدون رخداد) تا یک (همه رخداد) امتیاز می‌دهد.</translation>
</message>
<message>
<source>Recommended: plots in reports</source>
<translation>توصیه‌شده: نمودار در گزارش‌ها</translation>
</message>
<message>
<source>Reference raster</source>
<translation>رستر مرجع</translation>
</message>
<message>
<source>Relative influence</source>
<translation>تأثیر نسبی</translation>
</message>
<message>
<source>Remove installed packages</source>
<translation>حذف بسته‌های نصب‌شده</translation>
</message>
<message>
<source>Remove the packages that were installed from this window? QGIS's own packages stay.</source>
<translation>بسته‌هایی که از این پنجره نصب شده‌اند حذف شوند؟ بسته‌های خود QGIS می‌مانند.</translation>
</message>
<message>
<source>Repeats of the folds</source>
<translation>تکرار بخش‌بندی</translation>
</message>
<message>
<source>Report</source>
<translation>گزارش</translation>
</message>
<message>
<source>Response curves</source>
<translation>منحنی‌های پاسخ</translation>
</message>
<message>
<source>Rivers</source>
<translation>رودخانه‌ها</translation>
</message>
<message>
<source>Rivers, faults, roads or any other vector layer.</source>
<translation>رودخانه‌ها، گسل‌ها، جاده‌ها یا هر لایهٔ برداری دیگر.</translation>
</message>
<message>
<source>Rivers, faults, roads or other layers. The distance to each becomes a factor.</source>
<translation>رودخانه‌ها، گسل‌ها، جاده‌ها یا لایه‌های دیگر. فاصله از هر یک عامل می‌شود.</translation>
</message>
<message>
<source>Roads</source>
<translation>جاده‌ها</translation>
</message>
<message>
<source>Run a whole study…</source>
<translation>اجرای مطالعهٔ کامل…</translation>
</message>
<message>
<source>SPLIT=expression and VALIDATION_EXPRESSION go together. Set both, or neither.</source>
<translation>SPLIT=expression و VALIDATION_EXPRESSION با هم می‌آیند. هر دو را تنظیم کنید یا هیچ‌یک را.</translation>
</message>
<message>
<source>Samples</source>
<translation>نمونه‌ها</translation>
</message>
<message>
<source>Score</source>
<translation>امتیاز</translation>
</message>
<message>
<source>Scores maps on validation samples, and tests whether they differ.</source>
<translation>نقشه‌ها را با نمونه‌های اعتبارسنجی می‌سنجد و تفاوتشان را می‌آزماید.</translation>
</message>
<message>
<source>Seed cell area index (SCAI)</source>
<translation>شاخص سطح سلول هسته (SCAI)</translation>
</message>
<message>
<source>Semivariance</source>
<translation>نیم‌واریانس</translation>
</message>
<message>
<source>Sensitivity</source>
<translation>حساسیت</translation>
</message>
<message>
<source>Set BAND to the band of {layer} that holds the heights. Its bands are: {bands}.</source>
<translation>BAND را باند ارتفاع {layer} بگذارید. باندهای آن: {bands}.</translation>
</message>
<message>
<source>Settings</source>
<translation>تنظیمات</translation>
</message>
<message>
<source>Shape of the variogram</source>
<translation>شکل واریوگرام</translation>
</message>
<message>
<source>Share of the area, most prone first</source>
<translation>سهم مساحت، از مستعدترین</translation>
</message>
<message>
<source>Share of the occurrences</source>
<translation>سهم رخدادها</translation>
</message>
<message>
<source>Shows which factors a model relies on, and how its score responds to each.</source>
<translation>نشان می‌دهد مدل بر کدام عوامل تکیه دارد و امتیازش به هر یک چه پاسخی می‌دهد.</translation>
</message>
<message>
<source>Slope exponent of LS</source>
<translation>توان شیب در LS</translation>
</message>
<message>
<source>Some terms cover only occurrences or only absences. A weak prior keeps the coefficients finite.</source>
<translation>برخی جمله‌ها تنها رخداد یا تنها عدم رخداد را می‌پوشانند. پیشینی ضعیف ضرایب را متناهی نگه می‌دارد.</translation>
</message>
<message>
<source>Some values of {factors} have only occurrences or only absences, so ordinary coefficients would be infinite. A weak prior keeps them finite. To avoid it, merge rare categories or add samples.</source>
<translation>برخی مقادیر {factors} تنها رخداد یا تنها عدم رخداد دارند، پس ضرایب معمولی بی‌نهایت می‌شدند. پیشینی ضعیف آن‌ها را متناهی نگه می‌دارد. برای پرهیز از آن، دسته‌های نادر را ادغام کنید یا نمونه بیفزایید.</translation>
</message>
<message>
<source>Spatial folds</source>
<translation>بخش‌های مکانی</translation>
</message>
<message>
<source>Specificity</source>
<translation>ویژگی</translation>
</message>
<message>
<source>Spherical, exponential and linear variograms are fitted, and the one that best predicts each station from the others is used. The log gives it and that leave-one-out error, in the field's unit.</source>
<translation>واریوگرام‌های کروی، نمایی و خطی برازش می‌شوند و آن که هر ایستگاه را از بقیه بهتر پیش‌بینی کند به کار می‌رود. گزارش اجرا آن را همراه خطای حذف تکی، به واحد فیلد، می‌آورد.</translation>
</message>
<message>
<source>Split</source>
<translation>تقسیم</translation>
</message>
<message>
<source>Splits in a tree</source>
<translation>انشعاب‌های هر درخت</translation>
</message>
<message>
<source>Spreads values measured at stations, such as rainfall, over the grid by ordinary kriging.</source>
<translation>مقادیر ایستگاهی مانند بارش را با کریجینگ معمولی روی شبکه درون‌یابی می‌کند.</translation>
</message>
<message>
<source>Springs</source>
<translation>چشمه‌ها</translation>
</message>
<message>
<source>Springs and gullies are drawn at random from two probability rasters, which are saved too. They are the best possible maps, with an AUC of about 0.88, so you can see how close a method comes.</source>
<translation>چشمه‌ها و خندق‌ها به‌تصادف از دو رستر احتمال برداشته می‌شوند که آن‌ها هم ذخیره می‌شوند. این‌ها بهترین نقشه‌های ممکن‌اند، با AUC حدود 0.88، پس می‌بینید هر روش چقدر نزدیک می‌شود.</translation>
</message>
<message>
<source>Springs: {count}.</source>
<translation>چشمه‌ها: {count}.</translation>
</message>
<message>
<source>Stack factors</source>
<translation>پشته‌سازی عوامل</translation>
</message>
<message>
<source>Standard deviation of their values</source>
<translation>انحراف معیار مقادیر آن‌ها</translation>
</message>
<message>
<source>Standard error</source>
<translation>خطای معیار</translation>
</message>
<message>
<source>Stations</source>
<translation>ایستگاه‌ها</translation>
</message>
<message>
<source>Stations of {layer} left out because “{field}” is empty: {count}.</source>
<translation>ایستگاه‌های {layer} که به‌دلیل خالی بودن «{field}» کنار رفتند: {count}.</translation>
</message>
<message>
<source>Stations that share a place are averaged: {count} values at {places} places.</source>
<translation>از ایستگاه‌های هم‌مکان میانگین گرفته شد: {count} مقدار در {places} مکان.</translation>
</message>
<message>
<source>Stations with no value are left out.</source>
<translation>ایستگاه‌های بدون مقدار کنار گذاشته می‌شوند.</translation>
</message>
<message>
<source>Step</source>
<translation>گام</translation>
</message>
<message>
<source>Stop</source>
<translation>توقف</translation>
</message>
<message>
<source>Stopped. Nothing was changed.</source>
<translation>متوقف شد. چیزی تغییر نکرد.</translation>
</message>
<message>
<source>Stream threshold (km²)</source>
<translation>آستانهٔ آبراهه (کیلومتر مربع)</translation>
</message>
<message>
<source>Streams begin where the catchment reaches {area:.3g} km².</source>
<translation>آبراهه‌ها از جایی آغاز می‌شوند که حوضه به {area:.3g} کیلومتر مربع می‌رسد.</translation>
</message>
<message>
<source>Study area</source>
<translation>منطقهٔ مطالعه</translation>
</message>
<message>
<source>Success rate</source>
<translation>نرخ موفقیت</translation>
</message>
<message>
<source>Support vector machine</source>
<translation>ماشین بردار پشتیبان</translation>
</message>
<message>
<source>Support vector machine (SVM)</source>
<translation>ماشین بردار پشتیبان (SVM)</translation>
</message>
<message>
<source>Support vectors</source>
<translation>بردارهای پشتیبان</translation>
</message>
<message>
<source>Susceptibility</source>
<translation>حساسیت</translation>
</message>
<message>
<source>Susceptibility map</source>
<translation>نقشهٔ حساسیت</translation>
</message>
<message>
<source>Susceptibility models</source>
<translation>مدل‌های حساسیت</translation>
</message>
<message>
<source>Susceptibility study of {layer}</source>
<translation>مطالعهٔ حساسیت {layer}</translation>
</message>
<message>
<source>Switch this off to make cells with no class no-data. They are then left out of every later step.</source>
<translation>با خاموش کردن آن، سلول‌های بی‌طبقه بدون داده می‌شوند و از همهٔ گام‌های بعدی کنار می‌روند.</translation>
</message>
<message>
<source>Tables: fr (frequency ratio), cf (certainty factor), ebf (evidential belief), woe (weights of evidence), ioe (index of entropy). Learners: rf (random forest), lmt (logistic model tree), svm (support vector machine), brt (boosted trees), mars (regression splines), lr (logistic regression). A name such as cf-rf is a hybrid. ensemble combines the others.</source>
<translation>جدول‌ها: fr (نسبت فراوانی)، cf (ضریب اطمینان)، ebf (تابع باور شواهد)، woe (وزن شواهد)، ioe (شاخص آنتروپی). یادگیرنده‌ها: rf (جنگل تصادفی)، lmt (درخت مدل لجستیک)، svm (ماشین بردار پشتیبان)، brt (درخت‌های تقویت‌شده)، mars (اسپلاین رگرسیون)، lr (رگرسیون لجستیک). نامی مانند cf-rf هیبرید است. ensemble بقیه را ترکیب می‌کند.</translation>
</message>
<message>
<source>Term</source>
<translation>جمله</translation>
</message>
<message>
<source>Terms</source>
<translation>جمله‌ها</translation>
</message>
<message>
<source>Terms are no longer added once the next would raise R² by less than this.</source>
<translation>وقتی جملهٔ بعدی R² را کمتر از این افزایش دهد، دیگر جمله‌ای افزوده نمی‌شود.</translation>
</message>
<message>
<source>Terms that are constant in the samples, or follow from others, were left out of: {factors}.</source>
<translation>جمله‌هایی که در نمونه‌ها ثابت‌اند یا از بقیه نتیجه می‌شوند، از این‌ها کنار رفتند: {factors}.</translation>
</message>
<message>
<source>Terms, with the intercept</source>
<translation>جمله‌ها، با عرض از مبدأ</translation>
</message>
<message>
<source>Terrain factors</source>
<translation>عوامل توپوگرافی</translation>
</message>
<message>
<source>The AUC and the confusion measures of each map.</source>
<translation>مقدار AUC و سنجه‌های ماتریس درهم‌ریختگی هر نقشه.</translation>
</message>
<message>
<source>The AUC is the chance that an occurrence scores above an absence: 0.5 is guessing, and 1 is perfect. Its error, interval and tests are DeLong's, with each feature's cells counted as one piece of evidence.</source>
<translation>AUC احتمال آن است که امتیاز یک رخداد از یک عدم رخداد بیشتر باشد: 0.5 حدس و 1 کامل است. خطا، بازه و آزمون‌های آن به روش دلانگ است و سلول‌های هر عارضه یک شاهد به حساب می‌آیند.</translation>
</message>
<message>
<source>The AUC of each fold, with the mean in red; and one draw of the spatial folds, a colour each, with occurrences as dots and absences as crosses.</source>
<translation>مقدار AUC هر بخش، با میانگین به رنگ قرمز؛ و یک بخش‌بندی مکانی، هر بخش به یک رنگ، با نقطه برای رخداد و ضربدر برای عدم رخداد.</translation>
</message>
<message>
<source>The AUC of every fold.</source>
<translation>مقدار AUC هر بخش.</translation>
</message>
<message>
<source>The AUC on the validation samples, with its 95% interval, and in cross-validation on the training samples. The methods are in the order of the latter, which alone decided the choice.</source>
<translation>مقدار AUC در نمونه‌های اعتبارسنجی با بازهٔ 95 درصد، و در اعتبارسنجی متقابل بر نمونه‌های آموزشی. روش‌ها به ترتیب دومی آمده‌اند که تنها معیار انتخاب بود.</translation>
</message>
<message>
<source>The CRS of {layer} is in feet, but its heights are taken as metres. If they are in feet too, set Z_FACTOR to 0.3048.</source>
<translation>سامانهٔ مختصات {layer} به فوت است، اما ارتفاع‌هایش متر فرض می‌شود. اگر آن‌ها هم به فوت‌اند، Z_FACTOR را 0.3048 بگذارید.</translation>
</message>
<message>
<source>The Dask scheduler at {address} has no workers. Start some.</source>
<translation>زمان‌بند Dask در {address} کارگری ندارد. چند کارگر راه بیندازید.</translation>
</message>
<message>
<source>The absences are those of the inventory.</source>
<translation>عدم رخدادها همان‌های فهرست‌اند.</translation>
</message>
<message>
<source>The absences of {layer} lie in one region, so there can be no spatial folds. Spread them over the area.</source>
<translation>عدم رخدادهای {layer} در یک ناحیه‌اند، پس بخش‌بندی مکانی ممکن نیست. آن‌ها را در منطقه پخش کنید.</translation>
</message>
<message>
<source>The address of your own Dask cluster, as in tcp://host:8786. Its workers must see the stack under the same path. Leave it empty to work on this computer.</source>
<translation>نشانی خوشهٔ Dask خودتان، مانند tcp://host:8786. کارگرهای آن باید پشته را در همان مسیر ببینند. برای کار روی همین رایانه خالی بگذارید.</translation>
</message>
<message>
<source>The area has coordinates in UTM zone 39N, but shows no real place.</source>
<translation>مختصات منطقه در زون 39 شمالی UTM است، اما هیچ جای واقعی را نشان نمی‌دهد.</translation>
</message>
<message>
<source>The area that was surveyed. Samples and maps are confined to it.</source>
<translation>منطقهٔ پیمایش‌شده. نمونه‌ها و نقشه‌ها به آن محدود می‌شوند.</translation>
</message>
<message>
<source>The area that was surveyed. Samples, and so absences, come only from inside it.</source>
<translation>منطقهٔ پیمایش‌شده. نمونه‌ها، از جمله عدم رخدادها، تنها از درون آن می‌آیند.</translation>
</message>
<message>
<source>The area under each curve is in brackets. The dotted line is guessing.</source>
<translation>سطح زیر هر منحنی در پرانتز آمده است. خط نقطه‌چین حدس تصادفی است.</translation>
</message>
<message>
<source>The band that holds the heights, if the raster has several and none is called elevation.</source>
<translation>باند ارتفاع، اگر رستر چند باند دارد و نام هیچ‌یک elevation نیست.</translation>
</message>
<message>
<source>The bands of {layer} have no names; Save As and Merge drop them. Use the original stack, or name the bands with NAMES in Stack factors.</source>
<translation>باندهای {layer} نام ندارند؛ Save As و Merge نام‌ها را حذف می‌کنند. پشتهٔ اصلی را به کار ببرید یا باندها را با NAMES در «پشته‌سازی عوامل» نام‌گذاری کنید.</translation>
</message>
<message>
<source>The blocks of the spatial split are {side:.0f} m wide.</source>
<translation>پهنای بلوک‌های تقسیم مکانی {side:.0f} متر است.</translation>
</message>
<message>
<source>The catchment at which a stream begins. By default 1 km², or less on a small DEM.</source>
<translation>مساحت حوضه‌ای که آبراهه از آن آغاز می‌شود. پیش‌فرض یک کیلومتر مربع، یا کمتر در مدل ارتفاعی کوچک.</translation>
</message>
<message>
<source>The cells to use. Without them, all valid cells are used, or 250,000 drawn at random.</source>
<translation>سلول‌های مورد استفاده. بدون آن‌ها همهٔ سلول‌های معتبر یا 250000 سلول تصادفی به کار می‌رود.</translation>
</message>
<message>
<source>The circle that a cell is compared with. It always holds the eight neighbours.</source>
<translation>دایره‌ای که سلول با آن مقایسه می‌شود. همیشه هشت همسایه را دربر دارد.</translation>
</message>
<message>
<source>The class table has no classes for any of these factors: {names}.</source>
<translation>جدول طبقه‌ها برای هیچ‌یک از این عوامل طبقه ندارد: {names}.</translation>
</message>
<message>
<source>The class table's rows for {names} are passed over: no such factor is in use.</source>
<translation>ردیف‌های {names} در جدول طبقه‌ها نادیده گرفته شد: چنین عاملی در کار نیست.</translation>
</message>
<message>
<source>The class table, “{name}”</source>
<translation>جدول طبقه‌ها، «{name}»</translation>
</message>
<message>
<source>The classes of each factor, with their breaks.</source>
<translation>طبقه‌های هر عامل با مرزهایشان.</translation>
</message>
<message>
<source>The cluster at {address} could not do the work ({reason}). Install this version of the plugin's core, with GDAL, on the scheduler and on every worker.</source>
<translation>خوشه در {address} نتوانست کار را انجام دهد ({reason}). همین نسخهٔ هستهٔ افزونه را با GDAL روی زمان‌بند و همهٔ کارگرها نصب کنید.</translation>
</message>
<message>
<source>The computer ran out of memory. Use a smaller area, larger cells or fewer samples.</source>
<translation>حافظهٔ رایانه تمام شد. منطقهٔ کوچک‌تر، سلول‌های بزرگ‌تر یا نمونه‌های کمتر به کار ببرید.</translation>
</message>
<message>
<source>The connection to the Dask scheduler at {address} was lost. Run again.</source>
<translation>ارتباط با زمان‌بند Dask در {address} قطع شد. دوباره اجرا کنید.</translation>
</message>
<message>
<source>The constant in the sigmoid and polynomial kernels, which libsvm calls coef0. If empty: −1 for sigmoid, and 1 for polynomial.</source>
<translation>ثابت هسته‌های سیگموئید و چندجمله‌ای که libsvm آن را coef0 می‌نامد. اگر خالی باشد: منفی یک برای سیگموئید و یک برای چندجمله‌ای.</translation>
</message>
<message>
<source>The coordinates of {layer} ({x:g}, {y:g}) do not fit its CRS: degrees and metres are mixed up. Give it its true CRS with Assign projection.</source>
<translation>مختصات {layer} ({x:g}، {y:g}) با سامانهٔ مختصاتش نمی‌خواند: درجه و متر اشتباه شده‌اند. سامانهٔ درست را با Assign projection بدهید.</translation>
</message>
<message>
<source>The cross-validated AUC is {random:.3f} within the study area, and {spatial:.3f} on new ground.</source>
<translation>مقدار AUC در اعتبارسنجی متقابل، درون منطقهٔ مطالعه {random:.3f} و در زمین تازه {spatial:.3f} است.</translation>
</message>
<message>
<source>The curves and the tables.</source>
<translation>منحنی‌ها و جدول‌ها.</translation>
</message>
<message>
<source>The description of “{name}” in {layer} is damaged. Make the stack again with Stack factors.</source>
<translation>شرح «{name}» در {layer} آسیب دیده است. پشته را با «پشته‌سازی عوامل» دوباره بسازید.</translation>
</message>
<message>
<source>The difference between each two maps.</source>
<translation>تفاوت هر دو نقشه.</translation>
</message>
<message>
<source>The distance is in metres, whatever the CRS, from the cell's centre to the feature itself. Features outside the reference raster count too, so do not clip the layer to the study area.</source>
<translation>فاصله در هر سامانهٔ مختصاتی به متر و از مرکز سلول تا خود عارضه است. عوارض بیرون از رستر مرجع هم به حساب می‌آیند، پس لایه را با منطقهٔ مطالعه برش ندهید.</translation>
</message>
<message>
<source>The distance to {layer} would give the answer away, since it is the inventory. Leave it out.</source>
<translation>فاصله از {layer} پاسخ را لو می‌دهد، چون همان فهرست رخدادهاست. آن را کنار بگذارید.</translation>
</message>
<message>
<source>The ensemble's weights: {weights}.</source>
<translation>وزن‌های مدل ترکیبی: {weights}.</translation>
</message>
<message>
<source>The estimate at each cell's centre.</source>
<translation>برآورد در مرکز هر سلول.</translation>
</message>
<message>
<source>The expression {parameter} does not work on {layer}: {reason}</source>
<translation>عبارت {parameter} روی {layer} کار نمی‌کند: {reason}</translation>
</message>
<message>
<source>The factor's name. By default, the field's.</source>
<translation>نام عامل. پیش‌فرض، نام فیلد است.</translation>
</message>
<message>
<source>The factor's name. By default, the layer's name followed by _density.</source>
<translation>نام عامل. پیش‌فرض، نام لایه با پسوند _density است.</translation>
</message>
<message>
<source>The factor's name. By default, the layer's name followed by _distance.</source>
<translation>نام عامل. پیش‌فرض، نام لایه با پسوند _distance است.</translation>
</message>
<message>
<source>The factors are not independent, so read the map as a ranking, not a probability.</source>
<translation>عوامل مستقل نیستند، پس نقشه را رتبه‌بندی بخوانید، نه احتمال.</translation>
</message>
<message>
<source>The factors do not overlap: no cell has them all. Check the extents and CRSs of: {names}.</source>
<translation>عوامل هم‌پوشانی ندارند: هیچ سلولی همه را ندارد. گستره و سامانهٔ مختصات این‌ها را بررسی کنید: {names}.</translation>
</message>
<message>
<source>The factors have more than {limit} categories in all. Merge some with Classify factors.</source>
<translation>عوامل روی‌هم بیش از {limit} دسته دارند. برخی را با «طبقه‌بندی عوامل» ادغام کنید.</translation>
</message>
<message>
<source>The factors were aligned to cells of {across:.3g} × {down:.3g} m. While any had a variance inflation factor above 10 (generalised after Fox and Monette 1992), the worst was dropped. That left: {names}. For the weights tables and hybrids, they were cut into at most {classes} classes by the method “{method}”; natural breaks are the exact ones of Fisher (1958).</source>
<translation>عوامل روی سلول‌های {across:.3g} × {down:.3g} متری هم‌تراز شدند. تا وقتی ضریب تورم واریانس عاملی بالای 10 بود (تعمیم‌یافته به روش Fox و Monette 1992)، بدترین حذف شد. این‌ها ماندند: {names}. برای جدول‌های وزن و هیبریدها، با روش «{method}» به حداکثر {classes} طبقه تقسیم شدند؛ شکست‌های طبیعی همان پاسخ دقیق Fisher (1958) است.</translation>
</message>
<message>
<source>The features could not be turned into cells.</source>
<translation>تبدیل عوارض به سلول ممکن نشد.</translation>
</message>
<message>
<source>The field “{field}” of {layer}</source>
<translation>فیلد «{field}» از {layer}</translation>
</message>
<message>
<source>The field “{field}” of {layer} has {count} different values, and a factor must have fewer than {limit} classes. Choose the field that names the classes, or group its values.</source>
<translation>فیلد «{field}» از {layer} دارای {count} مقدار متفاوت است و هر عامل باید کمتر از {limit} طبقه داشته باشد. فیلد نام طبقه‌ها را برگزینید یا مقادیرش را گروه‌بندی کنید.</translation>
</message>
<message>
<source>The field “{field}” of {layer} holds only two values, so some features may be absences. In Prepare samples, set PRESENCE to {presence} and ABSENCE to {absence}; or set PRESENCE to true to take every feature as an occurrence.</source>
<translation>فیلد «{field}» از {layer} تنها دو مقدار دارد، پس شاید برخی عوارض عدم رخداد باشند. در «آماده‌سازی نمونه‌ها» PRESENCE را {presence} و ABSENCE را {absence} بگذارید؛ یا PRESENCE را true بگذارید تا همهٔ عوارض رخداد باشند.</translation>
</message>
<message>
<source>The field “{field}” of {layer} is empty in this area. Choose the field that names the classes.</source>
<translation>فیلد «{field}» از {layer} در این منطقه خالی است. فیلد نام طبقه‌ها را برگزینید.</translation>
</message>
<message>
<source>The first {shown} of {count} rows.</source>
<translation>{shown} ردیف نخست از {count} ردیف.</translation>
</message>
<message>
<source>The fitted model, its settings, and the importance of the factors.</source>
<translation>مدل برازش‌یافته، تنظیمات آن و اهمیت عوامل.</translation>
</message>
<message>
<source>The fitted model. Generate map applies it to this area or to another.</source>
<translation>مدل برازش‌یافته. «تولید نقشه» آن را در این منطقه یا منطقه‌ای دیگر به کار می‌برد.</translation>
</message>
<message>
<source>The folder also holds {methods} from an earlier study. Do not validate those with this study's samples.</source>
<translation>در پوشه {methods} از مطالعه‌ای پیشین هم هست. آن‌ها را با نمونه‌های این مطالعه اعتبارسنجی نکنید.</translation>
</message>
<message>
<source>The folder gets a DEM, lithology as polygons and as a raster, land use, rivers, faults, roads, rain gauges, springs with their yield in litres per second, and gullies. Springs and gullies have a date.</source>
<translation>در پوشه مدل ارتفاعی، سنگ‌شناسی به‌صورت چندضلعی و رستر، کاربری اراضی، رودخانه‌ها، گسل‌ها، جاده‌ها، باران‌سنج‌ها، چشمه‌ها با آبدهی به لیتر بر ثانیه، و خندق‌ها نوشته می‌شود. چشمه‌ها و خندق‌ها تاریخ دارند.</translation>
</message>
<message>
<source>The folder keeps every stack, sample, model, map and table, ready for the single algorithms.</source>
<translation>پوشه همهٔ پشته‌ها، نمونه‌ها، مدل‌ها، نقشه‌ها و جدول‌ها را آمادهٔ الگوریتم‌های تکی نگه می‌دارد.</translation>
</message>
<message>
<source>The folder {folder} does not exist. Create it, or choose another place for {file}.</source>
<translation>پوشهٔ {folder} وجود ندارد. آن را بسازید یا برای {file} جای دیگری برگزینید.</translation>
</message>
<message>
<source>The forest</source>
<translation>جنگل</translation>
</message>
<message>
<source>The heights of {layer} are in feet, and are turned into metres.</source>
<translation>ارتفاع‌های {layer} به فوت است و به متر تبدیل می‌شود.</translation>
</message>
<message>
<source>The highest zone covers {area_percent:.1f}% of the area and holds {occurrence_percent:.1f}% of the occurrences.</source>
<translation>بالاترین پهنه {area_percent:.1f}% مساحت را می‌پوشاند و {occurrence_percent:.1f}% رخدادها را دربر دارد.</translation>
</message>
<message>
<source>The importance and the response curves, drawn.</source>
<translation>نمودار اهمیت و منحنی‌های پاسخ.</translation>
</message>
<message>
<source>The index does not fall at every step.</source>
<translation>شاخص در همهٔ گام‌ها کاهش نمی‌یابد.</translation>
</message>
<message>
<source>The index falls at every step.</source>
<translation>شاخص در هر گام کاهش می‌یابد.</translation>
</message>
<message>
<source>The index is the grey bar over the red one. It should fall from the lowest zone to the highest.</source>
<translation>شاخص، نسبت میلهٔ خاکستری به قرمز است. باید از پایین‌ترین پهنه تا بالاترین کاهش یابد.</translation>
</message>
<message>
<source>The installation failed, and nothing was changed. Check the internet connection and the log.</source>
<translation>نصب ناموفق بود و چیزی تغییر نکرد. اتصال اینترنت و گزارش اجرا را بررسی کنید.</translation>
</message>
<message>
<source>The kernel of the methods whose names end in svm.</source>
<translation>هستهٔ روش‌هایی که نامشان به svm ختم می‌شود.</translation>
</message>
<message>
<source>The last six route flow, which takes up to 60 bytes of memory for each cell.</source>
<translation>شش عامل آخر مسیریابی جریان لازم دارند که برای هر سلول تا 60 بایت حافظه می‌گیرد.</translation>
</message>
<message>
<source>The leave-one-out error (RMSE) at the {count} stations is {rmse:.4g}.</source>
<translation>خطای حذف تکی (RMSE) در {count} ایستگاه {rmse:.4g} است.</translation>
</message>
<message>
<source>The log counts every feature that is left out, with the reason.</source>
<translation>گزارش اجرا هر عارضهٔ کنارگذاشته را با دلیلش می‌شمارد.</translation>
</message>
<message>
<source>The machine</source>
<translation>ماشین</translation>
</message>
<message>
<source>The machine is fitted to {kept} of the {rows} training cells, thinned by feature.</source>
<translation>ماشین بر {kept} سلول از {rows} سلول آموزشی، تُنُک‌شده بر پایهٔ عارضه، برازش می‌یابد.</translation>
</message>
<message>
<source>The map combines the factors by the certainty factor rule. There each value is held a little short of ±1, so that one class cannot overrule all the other factors.</source>
<translation>نقشه عوامل را با قاعدهٔ ضریب اطمینان ترکیب می‌کند. در آن هر مقدار اندکی دور از ±1 نگه داشته می‌شود تا یک طبقه همهٔ عوامل دیگر را بی‌اثر نکند.</translation>
</message>
<message>
<source>The map is the belief after Dempster's rule has combined the factors. Generate map can also write the other three.</source>
<translation>نقشه، باور پس از ترکیب عوامل با قاعدهٔ دمپستر است. «تولید نقشه» سه تای دیگر را هم می‌تواند بنویسد.</translation>
</message>
<message>
<source>The map is the posterior probability. With the model or the report comes the Agterberg–Cheng test of whether the factors are independent enough to take it literally.</source>
<translation>نقشه احتمال پسین است. همراه مدل یا گزارش، آزمون آگتربرگ–چنگ می‌آید که نشان می‌دهد عوامل برای تفسیر آن به‌عنوان احتمال به‌قدر کافی مستقل‌اند یا نه.</translation>
</message>
<message>
<source>The map is the sum of each class's frequency ratio times its factor's weight.</source>
<translation>نقشه مجموع حاصل‌ضرب نسبت فراوانی هر طبقه در وزن عامل آن است.</translation>
</message>
<message>
<source>The map of units.</source>
<translation>نقشهٔ واحدها.</translation>
</message>
<message>
<source>The map relies most on: {names}.</source>
<translation>نقشه بیش از همه بر این‌ها تکیه دارد: {names}.</translation>
</message>
<message>
<source>The model file {path} does not exist. Check its path.</source>
<translation>پروندهٔ مدل {path} وجود ندارد. مسیرش را بررسی کنید.</translation>
</message>
<message>
<source>The model has too few absences to compare cells with, so only unseen classes are outside.</source>
<translation>عدم رخدادهای مدل برای مقایسهٔ سلول‌ها کم‌اند، پس تنها طبقه‌های دیده‌نشده بیرون‌اند.</translation>
</message>
<message>
<source>The model needs the values of “{name}”, but {layer} holds classes. Use the unclassed stack.</source>
<translation>مدل مقادیر «{name}» را لازم دارد، اما {layer} طبقه دارد. پشتهٔ طبقه‌بندی‌نشده را به کار ببرید.</translation>
</message>
<message>
<source>The model takes “{name}” as categories, but {layer} does not. Stack it under CATEGORICAL.</source>
<translation>مدل «{name}» را دسته‌ای می‌داند، اما {layer} نه. آن را در CATEGORICAL پشته کنید.</translation>
</message>
<message>
<source>The model with the lowest GCV is kept.</source>
<translation>مدل با کمترین GCV نگه داشته می‌شود.</translation>
</message>
<message>
<source>The model would be larger than {limit} MB. Use fewer trees, members or samples.</source>
<translation>مدل از {limit} مگابایت بزرگ‌تر می‌شود. درخت، عضو یا نمونهٔ کمتری به کار ببرید.</translation>
</message>
<message>
<source>The model's whole recipe is fitted again in each fold: weights, scaling and tuning included.</source>
<translation>همهٔ مراحل مدل، از جمله وزن‌ها، مقیاس‌بندی و تنظیم، در هر بخش دوباره برازش می‌یابد.</translation>
</message>
<message>
<source>The most terms before pruning. If empty: twice the predictors, within 20 to 200, plus 1.</source>
<translation>بیشینهٔ جمله‌ها پیش از هرس. اگر خالی باشد: دو برابر پیش‌بین‌ها، میان 20 تا 200، به‌اضافهٔ 1.</translation>
</message>
<message>
<source>The names of other bands that hold directions in degrees, with -1 for flat ground.</source>
<translation>نام باندهای دیگری که جهت را به درجه دارند، با منفی یک برای زمین مسطح.</translation>
</message>
<message>
<source>The names of the bands to use, with commas between them. Leave it empty to use all.</source>
<translation>نام باندهای مورد استفاده، جداشده با ویرگول. برای همهٔ باندها خالی بگذارید.</translation>
</message>
<message>
<source>The number of splits in each tree. With 1, the factors' effects simply add up. If empty: 3 with fewer than 250 occurrences or absences, and 5 otherwise.</source>
<translation>شمار انشعاب‌های هر درخت. با 1، اثر عوامل فقط جمع می‌شود. اگر خالی باشد: با کمتر از 250 رخداد یا عدم رخداد 3، وگرنه 5.</translation>
</message>
<message>
<source>The number of trees is chosen on {kept} of the {rows} training cells, thinned by feature.</source>
<translation>شمار درخت‌ها با {kept} سلول از {rows} سلول آموزشی، تُنُک‌شده بر پایهٔ عارضه، انتخاب می‌شود.</translation>
</message>
<message>
<source>The occurrences span only {percent:.0f}% of the mapped area. If the rest was never surveyed, the AUC of {map}, {auc:.3f}, is too high: inside their hull it is {hull:.3f}. Give the surveyed area as MASK.</source>
<translation>رخدادها تنها {percent:.0f}% منطقهٔ نقشه را دربر می‌گیرند. اگر بقیه پیمایش نشده، AUC روش {map}، یعنی {auc:.3f}، بیش از واقع است: درون پوش محدب آن‌ها {hull:.3f} است. منطقهٔ پیمایش‌شده را در MASK بدهید.</translation>
</message>
<message>
<source>The output takes this raster's grid and CRS.</source>
<translation>خروجی شبکه و سامانهٔ مختصات این رستر را می‌گیرد.</translation>
</message>
<message>
<source>The output {output} would replace the input {file}. Choose another file.</source>
<translation>خروجی {output} جای ورودی {file} را می‌گیرد. پروندهٔ دیگری برگزینید.</translation>
</message>
<message>
<source>The packages are in use. Restart QGIS, and remove them before you run anything.</source>
<translation>بسته‌ها در حال استفاده‌اند. QGIS را دوباره راه بیندازید و پیش از هر اجرایی آن‌ها را حذف کنید.</translation>
</message>
<message>
<source>The packages are installed and ready to use.</source>
<translation>بسته‌ها نصب شدند و آماده‌اند.</translation>
</message>
<message>
<source>The packages are removed. Restart QGIS before you install them again.</source>
<translation>بسته‌ها حذف شدند. پیش از نصب دوباره، QGIS را دوباره راه بیندازید.</translation>
</message>
<message>
<source>The plots are left out.</source>
<translation>نمودارها نیامده‌اند.</translation>
</message>
<message>
<source>The points of each curve.</source>
<translation>نقاط هر منحنی.</translation>
</message>
<message>
<source>The power of the polynomial kernel. The other kernels ignore it.</source>
<translation>توان هستهٔ چندجمله‌ای. هسته‌های دیگر آن را نادیده می‌گیرند.</translation>
</message>
<message>
<source>The presence field of {layer} holds “{value}”. Use 1 and 0, true and false, or yes and no.</source>
<translation>فیلد presence از {layer} مقدار «{value}» دارد. از 1 و 0، true و false، یا yes و no استفاده کنید.</translation>
</message>
<message>
<source>The radius of TPI is cut to {radius:.4g} m, which is {cells} cells.</source>
<translation>شعاع TPI به {radius:.4g} متر، برابر {cells} سلول، کاهش یافت.</translation>
</message>
<message>
<source>The report gives each coefficient with its standard error, p-value and odds ratio. The cells of one polygon count as one piece of evidence in the errors. Each category is compared with the commonest.</source>
<translation>گزارش هر ضریب را با خطای معیار، مقدار p و نسبت بخت می‌دهد. در خطاها، سلول‌های یک چندضلعی یک شاهد به حساب می‌آیند. هر دسته با رایج‌ترین دسته مقایسه می‌شود.</translation>
</message>
<message>
<source>The report has the deviance curve and each factor's relative influence.</source>
<translation>گزارش، منحنی انحراف و تأثیر نسبی هر عامل را دارد.</translation>
</message>
<message>
<source>The role of every sample in {layer} is {found}, but {wanted} samples belong here.</source>
<translation>نقش همهٔ نمونه‌های {layer} برابر {found} است، اما اینجا جای نمونه‌های {wanted} است.</translation>
</message>
<message>
<source>The same as QGIS</source>
<translation>همان زبان QGIS</translation>
</message>
<message>
<source>The same inputs and seed always give the same result.</source>
<translation>ورودی‌ها و بذر یکسان همیشه نتیجهٔ یکسان می‌دهند.</translation>
</message>
<message>
<source>The samples have no absences, so the occurrences are judged against all cells.</source>
<translation>نمونه‌ها عدم رخداد ندارند، پس رخدادها با همهٔ سلول‌ها سنجیده می‌شوند.</translation>
</message>
<message>
<source>The samples lie on this stack's grid, on cells that have every factor.</source>
<translation>نمونه‌ها روی شبکهٔ این پشته و در سلول‌های دارای همهٔ عوامل قرار می‌گیرند.</translation>
</message>
<message>
<source>The samples' mean score, and the middle half of their scores, when one factor is set to each value. The ticks are the deciles of the samples: away from them, a curve rests on little.</source>
<translation>میانگین امتیاز نمونه‌ها و نیمهٔ میانی امتیازهایشان به‌ازای هر مقدار یک عامل. نشانه‌ها دهک‌های نمونه‌هایند: دور از آن‌ها منحنی پشتوانهٔ کمی دارد.</translation>
</message>
<message>
<source>The score from which a cell counts as predicted. By default it is Youden's point on the training samples, or the map's median without them.</source>
<translation>امتیازی که سلول از آن به بالا پیش‌بینی‌شده به حساب می‌آید. پیش‌فرض، نقطهٔ یودن در نمونه‌های آموزشی، یا بدون آن‌ها میانهٔ نقشه است.</translation>
</message>
<message>
<source>The score is 1 / (1 + exp(−z)).</source>
<translation>امتیاز برابر است با ‎1 / (1 + exp(−z))‎.</translation>
</message>
<message>
<source>The score is relative: higher means more prone. A learner's runs from 0 to 1, but it is no absolute probability, since it depends on how many absences there were.</source>
<translation>امتیاز نسبی است: بیشتر یعنی مستعدتر. امتیاز یادگیرنده از 0 تا 1 است، اما احتمال مطلق نیست، چون به شمار نمونه‌های عدم رخداد بستگی دارد.</translation>
</message>
<message>
<source>The score of every valid cell.</source>
<translation>امتیاز هر سلول معتبر.</translation>
</message>
<message>
<source>The scores at which zones begin, such as 0.2; 0.4; 0.6; 0.8. They override the method.</source>
<translation>امتیازهای آغاز پهنه‌ها، مانند ‎0.2; 0.4; 0.6; 0.8‎. بر روش مقدم‌اند.</translation>
</message>
<message>
<source>The settings were tuned on all of these samples, so any accuracy measured here would be too high. Cross-validate repeats the tuning in each fold; ROC scores the map on the validation samples.</source>
<translation>تنظیمات با همهٔ این نمونه‌ها انجام شده، پس هر صحتی که اینجا سنجیده شود بیش از واقع است. «اعتبارسنجی متقابل» تنظیم را در هر بخش تکرار می‌کند و ROC نقشه را با نمونه‌های اعتبارسنجی می‌سنجد.</translation>
</message>
<message>
<source>The shape of the boundary. rbf (radial basis function) can follow any smooth shape, and usually does best. linear is a flat plane. sigmoid and polynomial lie in between.</source>
<translation>شکل مرز. rbf (تابع پایهٔ شعاعی) هر شکل همواری را دنبال می‌کند و معمولاً بهترین است. linear صفحه‌ای تخت است. sigmoid و polynomial میان این دو هستند.</translation>
</message>
<message>
<source>The share of each tree that is added to the model. A lower rate needs more trees. If empty: 0.01, or up to 0.05 with thousands of occurrences.</source>
<translation>سهمی از هر درخت که به مدل افزوده می‌شود. نرخ کمتر درخت بیشتری می‌خواهد. اگر خالی باشد: 0.01، یا با هزاران رخداد تا 0.05.</translation>
</message>
<message>
<source>The share of errors that a split must save for each leaf that it adds, such as 0.005. A value of 1 gives a single leaf. If empty, cross-validation chooses it.</source>
<translation>سهمی از خطا که انشعاب باید به‌ازای هر برگ افزوده کم کند، مانند 0.005. مقدار 1 یک برگ می‌دهد. اگر خالی باشد، اعتبارسنجی متقابل آن را برمی‌گزیند.</translation>
</message>
<message>
<source>The share of the features that is held out for validation.</source>
<translation>سهمی از عوارض که برای اعتبارسنجی کنار گذاشته می‌شود.</translation>
</message>
<message>
<source>The share of the samples, drawn anew each time, that a tree is grown on.</source>
<translation>سهمی از نمونه‌ها که هر بار از نو برداشته می‌شود و درخت بر آن می‌روید.</translation>
</message>
<message>
<source>The shares of area and of occurrences in each zone, drawn.</source>
<translation>نمودار سهم مساحت و رخدادها در هر پهنه.</translation>
</message>
<message>
<source>The side of the square in which ruggedness is measured. It must be odd.</source>
<translation>ضلع مربعی که ناهمواری در آن سنجیده می‌شود. باید فرد باشد.</translation>
</message>
<message>
<source>The springs, wells, gullies or landslides, as points, lines or polygons in any CRS.</source>
<translation>چشمه‌ها، چاه‌ها، خندق‌ها یا زمین‌لغزش‌ها، به‌صورت نقطه، خط یا چندضلعی در هر سامانهٔ مختصات.</translation>
</message>
<message>
<source>The stack takes this raster's grid and CRS; by default the first layer's.</source>
<translation>پشته شبکه و سامانهٔ مختصات این رستر را می‌گیرد؛ پیش‌فرض، لایهٔ نخست است.</translation>
</message>
<message>
<source>The stack with each class replaced by its weight.</source>
<translation>پشته‌ای که در آن هر طبقه با وزنش جایگزین شده است.</translation>
</message>
<message>
<source>The standard deviation among a forest's trees, an ensemble's members, or 20 refits on resampled features. For weights of evidence it is the posterior's, and for evidential belief it is Unc.</source>
<translation>انحراف معیار میان درختان جنگل، اعضای مدل ترکیبی، یا 20 برازش دوباره بر عوارض بازنمونه‌گیری‌شده. در وزن شواهد، انحراف معیار احتمال پسین و در تابع باور شواهد، Unc است.</translation>
</message>
<message>
<source>The study's folder has every table as CSV, and each figure as SVG and as PNG at 300 dpi.</source>
<translation>پوشهٔ مطالعه همهٔ جدول‌ها را به‌صورت CSV و هر شکل را به‌صورت SVG و PNG با 300 نقطه در اینچ دارد.</translation>
</message>
<message>
<source>The success and prediction rate curves set occurrences against area. They need no absences, and give the AUC when the samples have none.</source>
<translation>منحنی‌های نرخ موفقیت و نرخ پیش‌بینی، رخدادها را با مساحت می‌سنجند. عدم رخداد لازم ندارند و وقتی نمونه‌ها آن را ندارند AUC را می‌دهند.</translation>
</message>
<message>
<source>The success rate is on the training samples. It shows the fit, and says nothing of prediction.</source>
<translation>نرخ موفقیت بر نمونه‌های آموزشی است. برازش را نشان می‌دهد و از پیش‌بینی چیزی نمی‌گوید.</translation>
</message>
<message>
<source>The support vector machine stopped short of its best fit. Try a lower COST.</source>
<translation>ماشین بردار پشتیبان پیش از بهترین برازش متوقف شد. COST کمتری بیازمایید.</translation>
</message>
<message>
<source>The table counts the training occurrences against all valid cells; absences play no part. The model goes to Generate map, or to a learner to make a hybrid.</source>
<translation>جدول رخدادهای آموزشی را در برابر همهٔ سلول‌های معتبر می‌شمارد؛ عدم رخدادها نقشی ندارند. مدل به «تولید نقشه» یا برای ساخت هیبرید به یک یادگیرنده می‌رود.</translation>
</message>
<message>
<source>The table of each factor, with its weights drawn as bars.</source>
<translation>جدول هر عامل، با نمودار میله‌ای وزن‌ها.</translation>
</message>
<message>
<source>The table, and the correlation matrix as a picture.</source>
<translation>جدول، و تصویر ماتریس همبستگی.</translation>
</message>
<message>
<source>The terms are in order of importance.</source>
<translation>جمله‌ها به ترتیب اهمیت‌اند.</translation>
</message>
<message>
<source>The terms marked as separating tell some occurrences from the absences without error, so ordinary coefficients would be infinite. A weak prior pulls all slopes a little towards 0. Trust the signs of the marked terms, but not their sizes.</source>
<translation>جمله‌های با نشان «جداکننده» برخی رخدادها را بی‌خطا از عدم رخدادها جدا می‌کنند، پس ضرایب معمولی بی‌نهایت می‌شدند. پیشینی ضعیف همهٔ شیب‌ها را اندکی به 0 نزدیک می‌کند. به علامت این جمله‌ها اعتماد کنید، نه به اندازه‌شان.</translation>
</message>
<message>
<source>The terrain factors to derive. One that you give as a layer is not derived again.</source>
<translation>عوامل توپوگرافی که استخراج می‌شوند. عاملی که به‌صورت لایه بدهید دوباره استخراج نمی‌شود.</translation>
</message>
<message>
<source>The text is longer than {limit} characters.</source>
<translation>متن بیش از {limit} نویسه دارد.</translation>
</message>
<message>
<source>The text or number that names each class.</source>
<translation>متن یا عددی که نام هر طبقه است.</translation>
</message>
<message>
<source>The training samples from Prepare samples, or your own layer. A field called presence tells occurrences (1) from absences (0); without one, every feature is an occurrence.</source>
<translation>نمونه‌های آموزشی از «آماده‌سازی نمونه‌ها» یا لایهٔ خودتان. فیلد presence رخداد (1) را از عدم رخداد (0) جدا می‌کند؛ بدون آن، هر عارضه یک رخداد است.</translation>
</message>
<message>
<source>The tree</source>
<translation>درخت</translation>
</message>
<message>
<source>The tree has {leaves} leaves.</source>
<translation>درخت {leaves} برگ دارد.</translation>
</message>
<message>
<source>The trees</source>
<translation>درخت‌ها</translation>
</message>
<message>
<source>The trees predict held-out samples no better than a constant does. Do not rely on this model.</source>
<translation>درخت‌ها نمونه‌های کنارگذاشته را بهتر از یک مقدار ثابت پیش‌بینی نمی‌کنند. به این مدل تکیه نکنید.</translation>
</message>
<message>
<source>The uncertainty is the standard deviation among {count} refits on resampled features.</source>
<translation>عدم قطعیت، انحراف معیار میان {count} برازش دوباره بر عوارض بازنمونه‌گیری‌شده است.</translation>
</message>
<message>
<source>The unit is km per km², whatever the CRS. A cell with no line in its circle gets 0. Lines outside the reference raster count too, so do not clip the layer to the study area.</source>
<translation>واحد در هر سامانهٔ مختصاتی کیلومتر بر کیلومتر مربع است. سلولی که خطی در دایره‌اش نباشد 0 می‌گیرد. خطوط بیرون از رستر مرجع هم به حساب می‌آیند، پس لایه را با منطقهٔ مطالعه برش ندهید.</translation>
</message>
<message>
<source>The validation AUC of each split and draw of absences, with the mean in red.</source>
<translation>مقدار AUC اعتبارسنجی در هر تقسیم و برداشت عدم رخداد، با میانگین به رنگ قرمز.</translation>
</message>
<message>
<source>The validation samples from Prepare samples, or your own layer. The model must not have seen them.</source>
<translation>نمونه‌های اعتبارسنجی از «آماده‌سازی نمونه‌ها» یا لایهٔ خودتان. مدل نباید آن‌ها را دیده باشد.</translation>
</message>
<message>
<source>The values of “{name}” fill only {found} of the {wanted} classes.</source>
<translation>مقادیر «{name}» تنها {found} طبقه از {wanted} طبقه را پر می‌کنند.</translation>
</message>
<message>
<source>The variogram is linear, with a nugget of {nugget:.4g} and a slope of {slope:.4g} per km.</source>
<translation>واریوگرام خطی است، با اثر قطعه‌ای {nugget:.4g} و شیب {slope:.4g} در هر کیلومتر.</translation>
</message>
<message>
<source>The variogram is {shape}, with nugget {nugget:.4g}, sill {sill:.4g} and range {range:.0f} m.</source>
<translation>واریوگرام {shape} است، با اثر قطعه‌ای {nugget:.4g}، آستانهٔ {sill:.4g} و دامنهٔ {range:.0f} متر.</translation>
</message>
<message>
<source>The variogram, and each station against its estimate from the others.</source>
<translation>واریوگرام، و هر ایستگاه در برابر برآوردش از بقیه.</translation>
</message>
<message>
<source>The weights come from these same samples, so the standard errors and p-values are too small.</source>
<translation>وزن‌ها از همین نمونه‌ها آمده‌اند، پس خطاهای معیار و مقادیر p کمتر از واقع‌اند.</translation>
</message>
<message>
<source>The weights table has no classes for {names}, so the hybrid cannot use them.</source>
<translation>جدول وزن برای {names} طبقه ندارد، پس مدل هیبرید نمی‌تواند از آن‌ها استفاده کند.</translation>
</message>
<message>
<source>The whole study in one file.</source>
<translation>همهٔ مطالعه در یک پرونده.</translation>
</message>
<message>
<source>The zones of {method}, with their shares of the area, and the occurrences.</source>
<translation>پهنه‌های {method} با سهم مساحتشان، و رخدادها.</translation>
</message>
<message>
<source>The {rows} cells come from {features} features. The standard errors are clustered by feature.</source>
<translation>{rows} سلول از {features} عارضه آمده‌اند. خطاهای معیار بر پایهٔ عارضه خوشه‌بندی شده‌اند.</translation>
</message>
<message>
<source>There are fewer where the values allow no more.</source>
<translation>اگر مقادیر اجازه ندهند، کمتر می‌شود.</translation>
</message>
<message>
<source>There are only enough features for {count} folds.</source>
<translation>عوارض تنها برای {count} بخش کافی‌اند.</translation>
</message>
<message>
<source>There are too few features for folds, so the machine is neither tuned nor calibrated.</source>
<translation>عوارض برای بخش‌بندی کم‌اند، پس ماشین نه تنظیم می‌شود و نه واسنجی.</translation>
</message>
<message>
<source>There are too few features to choose the number of trees by folds, so {trees} are used.</source>
<translation>عوارض برای انتخاب شمار درخت‌ها با بخش‌بندی کم‌اند، پس {trees} درخت به کار می‌رود.</translation>
</message>
<message>
<source>There are too few features to hold any out, so the accuracy is unknown.</source>
<translation>عوارض برای کنارگذاشتن کم‌اند، پس صحت نامعلوم است.</translation>
</message>
<message>
<source>There are too few features to tune the tree, so it keeps to simple defaults.</source>
<translation>عوارض برای تنظیم درخت کم‌اند، پس پیش‌فرض‌های ساده به کار می‌رود.</translation>
</message>
<message>
<source>There are {count} factors, and the limit is {limit}. Leave some out.</source>
<translation>{count} عامل هست و حد {limit} است. برخی را کنار بگذارید.</translation>
</message>
<message>
<source>There is no sign that the factors depend on one another.</source>
<translation>نشانی از وابستگی عوامل به یکدیگر نیست.</translation>
</message>
<message>
<source>There is nothing to stack. Give at least one raster under LAYERS or CATEGORICAL.</source>
<translation>چیزی برای پشته‌سازی نیست. دست‌کم یک رستر در LAYERS یا CATEGORICAL بدهید.</translation>
</message>
<message>
<source>There is room for only {count} of the {wanted} absences.</source>
<translation>تنها برای {count} عدم رخداد از {wanted} جا هست.</translation>
</message>
<message>
<source>These are training samples, so the figures show the fit, not how well the map predicts.</source>
<translation>این‌ها نمونه‌های آموزشی‌اند، پس ارقام برازش را نشان می‌دهند، نه توان پیش‌بینی نقشه را.</translation>
</message>
<message>
<source>These data do not show that the map is better than guessing. Do not rely on it.</source>
<translation>این داده‌ها نشان نمی‌دهند که نقشه از حدس بهتر است. به آن تکیه نکنید.</translation>
</message>
<message>
<source>These factors are constant or repeat the others: {names}. Without them, no VIF is above 10.</source>
<translation>این عوامل ثابت یا تکرار بقیه‌اند: {names}. بدون آن‌ها هیچ VIF بالای 10 نیست.</translation>
</message>
<message>
<source>These figures are from {folds} folds of whole features, with any weights refitted in each.</source>
<translation>این ارقام از {folds} بخش از عوارض کامل است، با برازش دوبارهٔ وزن‌ها در هر یک.</translation>
</message>
<message>
<source>These figures are out of bag for a plain forest on points. For polygons and hybrids that would flatter the model, so they then come from folds of whole features.</source>
<translation>این ارقام برای جنگل ساده بر نقاط، خارج از کیسه‌اند. برای چندضلعی‌ها و مدل‌های هیبرید این کار مدل را بهتر از واقع نشان می‌دهد، پس از بخش‌های عوارض کامل می‌آیند.</translation>
</message>
<message>
<source>These figures are out of bag: each sample is scored by the trees that did not see it.</source>
<translation>این ارقام خارج از کیسه‌اند: هر نمونه را درخت‌هایی امتیاز داده‌اند که آن را ندیده‌اند.</translation>
</message>
<message>
<source>These figures belong to the least-squares fit of 0 and 1, by which the terms are chosen.</source>
<translation>این ارقام از برازش کمترین مربعات بر 0 و 1 است که جمله‌ها با آن انتخاب می‌شوند.</translation>
</message>
<message>
<source>They are left out of the study area.</source>
<translation>آن‌ها از منطقهٔ مطالعه کنار گذاشته می‌شوند.</translation>
</message>
<message>
<source>They form the class {label}.</source>
<translation>آن‌ها طبقهٔ {label} را می‌سازند.</translation>
</message>
<message>
<source>They give the success rate, and each map's threshold at Youden's point.</source>
<translation>نرخ موفقیت و آستانهٔ هر نقشه در نقطهٔ یودن را می‌دهند.</translation>
</message>
<message>
<source>They tell how well the model fills gaps in this area. For new ground, use Cross-validate.</source>
<translation>نشان می‌دهند مدل جاهای خالی این منطقه را چقدر خوب پر می‌کند. برای زمین تازه «اعتبارسنجی متقابل» را به کار ببرید.</translation>
</message>
<message>
<source>This is a hybrid. In place of each factor's value, the learner sees its class's weight by: {method}.</source>
<translation>این مدل هیبرید است. یادگیرنده به‌جای مقدار هر عامل، وزن طبقهٔ آن را با این روش می‌بیند: {method}.</translation>
</message>
<message>
<source>This needs the Python package {package}, which is missing or unusable ({reason}). {remedy}</source>
<translation>این کار بستهٔ پایتون {package} را لازم دارد که نیست یا کار نمی‌کند ({reason}). {remedy}</translation>
</message>
<message>
<source>This needs {package} {oldest} or later, and this QGIS has {found}. Install a newer QGIS.</source>
<translation>این کار {package} نسخهٔ {oldest} یا بالاتر لازم دارد و این QGIS نسخهٔ {found} را دارد. QGIS تازه‌تری نصب کنید.</translation>
</message>
<message>
<source>Threads</source>
<translation>رشته‌های پردازش</translation>
</message>
<message>
<source>Threshold</source>
<translation>آستانه</translation>
</message>
<message>
<source>Tied with it, as far as the validation samples can tell: {methods}.</source>
<translation>هم‌تراز با آن، تا جایی که نمونه‌های اعتبارسنجی نشان می‌دهند: {methods}.</translation>
</message>
<message>
<source>To choose your own classes, type breaks and groups; or run this once, edit the class table's bounds and labels, and give the table back.</source>
<translation>برای طبقه‌های دلخواه، مرزها و گروه‌ها را بنویسید؛ یا یک بار اجرا کنید، کران‌ها و برچسب‌های جدول طبقه‌ها را ویرایش کنید و جدول را دوباره بدهید.</translation>
</message>
<message>
<source>Tolerance</source>
<translation>ضریب تحمل</translation>
</message>
<message>
<source>Tolerance and VIF</source>
<translation>ضریب تحمل و VIF</translation>
</message>
<message>
<source>Tolerance is the share of a factor's variance that the others cannot explain, and the VIF is its inverse. A VIF above 10 is the usual reason to drop a factor: drop one at a time, and run again.</source>
<translation>ضریب تحمل سهمی از واریانس عامل است که بقیه توضیح نمی‌دهند و VIF وارون آن است. VIF بالای 10 دلیل معمول حذف عامل است: هر بار یکی را حذف و دوباره اجرا کنید.</translation>
</message>
<message>
<source>Trained on {samples}.</source>
<translation>آموزش‌دیده با {samples}.</translation>
</message>
<message>
<source>Training</source>
<translation>آموزش</translation>
</message>
<message>
<source>Training samples</source>
<translation>نمونه‌های آموزشی</translation>
</message>
<message>
<source>Training: {samples}.</source>
<translation>آموزش: {samples}.</translation>
</message>
<message>
<source>Trains MARS, which finds where each factor's effect bends, and gives an equation that you can print.</source>
<translation>MARS را آموزش می‌دهد که نقاط شکست اثر هر عامل را می‌یابد و معادله‌ای قابل چاپ می‌دهد.</translation>
</message>
<message>
<source>Trains a decision tree that has a logistic regression in each leaf.</source>
<translation>درخت تصمیمی آموزش می‌دهد که در هر برگ یک رگرسیون لجستیک دارد.</translation>
</message>
<message>
<source>Trains a logistic regression, the simple baseline that other learners should beat.</source>
<translation>رگرسیون لجستیک را آموزش می‌دهد، مبنای ساده‌ای که یادگیرنده‌های دیگر باید از آن بهتر باشند.</translation>
</message>
<message>
<source>Trains a random forest: many decision trees, each grown on its own random draw of the samples. It needs no tuning, and is a sound first choice.</source>
<translation>جنگل تصادفی را آموزش می‌دهد: درخت‌های تصمیم بسیار، هر یک بر برداشتی تصادفی از نمونه‌ها. تنظیم نمی‌خواهد و انتخاب نخست خوبی است.</translation>
</message>
<message>
<source>Trains a support vector machine, which looks for the widest margin between occurrences and absences. The factors are put on a common scale first.</source>
<translation>ماشین بردار پشتیبان را آموزش می‌دهد که پهن‌ترین حاشیه را میان رخداد و عدم رخداد می‌جوید. عوامل نخست هم‌مقیاس می‌شوند.</translation>
</message>
<message>
<source>Trains boosted regression trees: many small trees, each correcting a little of the error of those before it.</source>
<translation>درخت‌های رگرسیون تقویت‌شده را آموزش می‌دهد: درخت‌های کوچک بسیار که هر یک اندکی از خطای پیشینیان را اصلاح می‌کند.</translation>
</message>
<message>
<source>Tree complexity</source>
<translation>پیچیدگی درخت</translation>
</message>
<message>
<source>Trees</source>
<translation>شمار درخت‌ها</translation>
</message>
<message>
<source>True probability of a gully</source>
<translation>احتمال واقعی خندق</translation>
</message>
<message>
<source>True probability of a spring</source>
<translation>احتمال واقعی چشمه</translation>
</message>
<message>
<source>Tuning</source>
<translation>تنظیم</translation>
</message>
<message>
<source>Turns a map of polygons, such as geology, soils or land use, into a categorical factor.</source>
<translation>نقشهٔ چندضلعی مانند زمین‌شناسی، خاک یا کاربری اراضی را به عامل دسته‌ای تبدیل می‌کند.</translation>
</message>
<message>
<source>Turns an inventory into training and validation samples, with absences.</source>
<translation>فهرست رخدادها را به نمونه‌های آموزشی و اعتبارسنجی، همراه با عدم رخداد، تبدیل می‌کند.</translation>
</message>
<message>
<source>Two factors of {layer} are called “{name}”. Name each with NAMES in Stack factors.</source>
<translation>دو عامل {layer} نام «{name}» دارند. هر یک را با NAMES در «پشته‌سازی عوامل» نام‌گذاری کنید.</translation>
</message>
<message>
<source>Two or more .smodel files.</source>
<translation>دو یا چند پروندهٔ smodel.</translation>
</message>
<message>
<source>Uncertainty</source>
<translation>عدم قطعیت</translation>
</message>
<message>
<source>Undeclared no-data value</source>
<translation>مقدار بدون دادهٔ اعلام‌نشده</translation>
</message>
<message>
<source>VRM_WINDOW is {window}, but a window needs a middle cell. Give an odd number.</source>
<translation>VRM_WINDOW برابر {window} است، اما پنجره سلول میانی لازم دارد. عددی فرد بدهید.</translation>
</message>
<message>
<source>Validation</source>
<translation>اعتبارسنجی</translation>
</message>
<message>
<source>Validation expression</source>
<translation>عبارت اعتبارسنجی</translation>
</message>
<message>
<source>Validation samples</source>
<translation>نمونه‌های اعتبارسنجی</translation>
</message>
<message>
<source>Validation share (%)</source>
<translation>سهم اعتبارسنجی (درصد)</translation>
</message>
<message>
<source>Validation: {samples}.</source>
<translation>اعتبارسنجی: {samples}.</translation>
</message>
<message>
<source>Value field</source>
<translation>فیلد مقدار</translation>
</message>
<message>
<source>Very high</source>
<translation>خیلی زیاد</translation>
</message>
<message>
<source>Very low</source>
<translation>خیلی کم</translation>
</message>
<message>
<source>WEIGHTS must be the model of a weights table, such as Frequency ratio, but this one is {method}.</source>
<translation>WEIGHTS باید مدل یک جدول وزن مانند نسبت فراوانی باشد، اما این یکی {method} است.</translation>
</message>
<message>
<source>Weighted stack</source>
<translation>پشتهٔ وزن‌دار</translation>
</message>
<message>
<source>Weights each factor by how unevenly its classes hold the occurrences.</source>
<translation>هر عامل را بر پایهٔ نابرابری پخش رخدادها در طبقه‌هایش وزن می‌دهد.</translation>
</message>
<message>
<source>Weights model, for a hybrid</source>
<translation>مدل وزن، برای هیبرید</translation>
</message>
<message>
<source>Weights of evidence</source>
<translation>وزن شواهد</translation>
</message>
<message>
<source>Weights of the factors</source>
<translation>وزن عوامل</translation>
</message>
<message>
<source>Weights table</source>
<translation>جدول وزن</translation>
</message>
<message>
<source>Weights tables</source>
<translation>جدول‌های وزن</translation>
</message>
<message>
<source>What GCV charges for a knot; more gives fewer terms. If empty: 2 for degree 1 and 3 otherwise, as in R's earth, but more where features have several cells each, since those are not independent evidence.</source>
<translation>جریمهٔ GCV برای هر گره؛ بیشتر یعنی جمله‌های کمتر. اگر خالی باشد: مانند earth در R، برای درجهٔ یک 2 و در غیر آن 3؛ و بیشتر وقتی هر عارضه چند سلول دارد، چون آن‌ها شواهد مستقل نیستند.</translation>
</message>
<message>
<source>What the map is called in tables. By default it is the method, such as cf-rf.</source>
<translation>نام نقشه در جدول‌ها. پیش‌فرض، نام روش است، مانند cf-rf.</translation>
</message>
<message>
<source>Where Holm's p is 0.05 or more, these samples cannot tell the two maps apart.</source>
<translation>اگر p هولم 0.05 یا بیشتر باشد، این نمونه‌ها دو نقشه را از هم بازنمی‌شناسند.</translation>
</message>
<message>
<source>Where everything is kept.</source>
<translation>جای نگهداری همه‌چیز.</translation>
</message>
<message>
<source>Where the rasters and GeoPackages are written.</source>
<translation>جای نوشتن رسترها و GeoPackageها.</translation>
</message>
<message>
<source>Whole features were split at random.</source>
<translation>عوارض کامل به‌تصادف تقسیم شدند.</translation>
</message>
<message>
<source>Whole features were split by an expression.</source>
<translation>عوارض کامل با یک عبارت تقسیم شدند.</translation>
</message>
<message>
<source>Whole features were split by spatial blocks.</source>
<translation>عوارض کامل با بلوک‌های مکانی تقسیم شدند.</translation>
</message>
<message>
<source>Whole study</source>
<translation>مطالعهٔ کامل</translation>
</message>
<message>
<source>Window of VRM (cells)</source>
<translation>پنجرهٔ VRM (سلول)</translation>
</message>
<message>
<source>With so few occurrences the AUC depends much on luck. Set SPLITS to 10 or more to see how much.</source>
<translation>با این رخدادهای اندک، AUC بسیار به شانس بستگی دارد. برای دیدن اندازهٔ آن SPLITS را 10 یا بیشتر بگذارید.</translation>
</message>
<message>
<source>With whole regions held out, the AUC was {auc_spatial_cv:.2f}. That is the better guide to new ground.</source>
<translation>با کنارگذاشتن ناحیه‌های کامل، AUC برابر {auc_spatial_cv:.2f} بود. این برای زمین تازه راهنمای بهتری است.</translation>
</message>
<message>
<source>Worse on the validation samples: {methods}.</source>
<translation>ضعیف‌تر در نمونه‌های اعتبارسنجی: {methods}.</translation>
</message>
<message>
<source>Zone</source>
<translation>پهنه</translation>
</message>
<message>
<source>Zone table</source>
<translation>جدول پهنه‌ها</translation>
</message>
<message>
<source>Zones</source>
<translation>پهنه‌ها</translation>
</message>
<message>
<source>automatic</source>
<translation>خودکار</translation>
</message>
<message>
<source>catchment_area: the m² that drain through the cell, its own included.</source>
<translation>catchment_area: مساحتی به متر مربع که از سلول زهکشی می‌شود، با خود سلول.</translation>
</message>
<message>
<source>chosen</source>
<translation>برگزیده</translation>
</message>
<message>
<source>constant or redundant</source>
<translation>ثابت یا زائد</translation>
</message>
<message>
<source>convergence: from -100 in a pit, through 0 on a plane, to 100 on a peak.</source>
<translation>convergence: از منفی 100 در چاله، 0 در صفحه، تا 100 در قله.</translation>
</message>
<message>
<source>curvature: positive where convex. plan_curvature: positive where flow spreads. profile_curvature: negative where convex, so that flow speeds up. All three are in 1/(100 m), as in ArcGIS. The first is the second less the third, so a linear model needs only two of them.</source>
<translation>curvature: در تحدب مثبت. plan_curvature: در واگرایی جریان مثبت. profile_curvature: در تحدب، که جریان شتاب می‌گیرد، منفی. واحد هر سه مانند ArcGIS یک بر صد متر است. اولی برابر دومی منهای سومی است، پس مدل خطی تنها دو تا را لازم دارد.</translation>
</message>
<message>
<source>elevation: metres. slope: degrees. aspect: degrees clockwise from north, and -1 on level ground.</source>
<translation>elevation: متر. slope: درجه. aspect: درجه، ساعتگرد از شمال، و منفی یک در زمین مسطح.</translation>
</message>
<message>
<source>exponential</source>
<translation>نمایی</translation>
</message>
<message>
<source>km east</source>
<translation>کیلومتر به شرق</translation>
</message>
<message>
<source>km north</source>
<translation>کیلومتر به شمال</translation>
</message>
<message>
<source>m in LS = (a / 22.13)^m × (sin slope / 0.0896)^n, where a is the catchment area per metre of width.</source>
<translation>توان m در رابطهٔ LS = (a / 22.13)^m × (sin slope / 0.0896)^n که a مساحت حوضه در هر متر عرض است.</translation>
</message>
<message>
<source>mfd shares a cell's water among all of its lower neighbours, which suits hillsides. d8 sends it all the steepest way. Streams always follow d8.</source>
<translation>mfd آب هر سلول را میان همهٔ همسایه‌های پایین‌تر پخش می‌کند و برای دامنه‌ها مناسب است. d8 همه را به تندترین سو می‌فرستد. آبراهه‌ها همیشه از d8 پیروی می‌کنند.</translation>
</message>
<message>
<source>n in the formula of LS.</source>
<translation>توان n در رابطهٔ LS.</translation>
</message>
<message>
<source>natural: the breaks with the least variance within classes (Fisher–Jenks). quantile: equally many cells in each. equal: equal widths. geometric: widths that grow or shrink by one ratio. stddev: one standard deviation wide. manual: only the breaks that you give.</source>
<translation>natural: مرزهایی با کمترین واریانس درون‌طبقه‌ای (فیشر–جنکس). quantile: شمار برابر سلول در هر طبقه. equal: پهنای برابر. geometric: پهنایی که با نسبت ثابت کم یا زیاد می‌شود. stddev: پهنای یک انحراف معیار. manual: تنها مرزهایی که شما می‌دهید.</translation>
</message>
<message>
<source>p is from DeLong's paired test against the chosen method. From 0.05 up, they are tied.</source>
<translation>مقدار p از آزمون زوجی دلانگ در برابر روش برگزیده است. از 0.05 به بالا هم‌ترازند.</translation>
</message>
<message>
<source>random: whole features at random. spatial: whole blocks of ground, a harder test. expression: the features that meet the validation expression.</source>
<translation>random: عوارض کامل به‌تصادف. spatial: بلوک‌های کامل زمین، آزمونی سخت‌تر. expression: عوارضی که در عبارت اعتبارسنجی صدق می‌کنند.</translation>
</message>
<message>
<source>reference</source>
<translation>مرجع</translation>
</message>
<message>
<source>separating</source>
<translation>جداکننده</translation>
</message>
<message>
<source>spherical</source>
<translation>کروی</translation>
</message>
<message>
<source>stream_distance: metres to the nearest stream of the DEM. drainage_density: km of stream per km².</source>
<translation>stream_distance: فاصله تا نزدیک‌ترین آبراههٔ مدل ارتفاعی به متر. drainage_density: کیلومتر آبراهه در کیلومتر مربع.</translation>
</message>
<message>
<source>the stack</source>
<translation>پشته</translation>
</message>
<message>
<source>tied</source>
<translation>هم‌تراز</translation>
</message>
<message>
<source>tpi (topographic position): metres above the surroundings; positive on ridges, negative in valleys.</source>
<translation>tpi (موقعیت توپوگرافی): بلندی از پیرامون به متر؛ در خط‌الرأس مثبت و در دره منفی.</translation>
</message>
<message>
<source>tri (terrain ruggedness): metres, 0 or more. vrm (vector ruggedness): from 0 on any plane to 1.</source>
<translation>tri (ناهمواری زمین): متر، 0 یا بیشتر. vrm (ناهمواری برداری): از 0 در هر صفحه تا 1.</translation>
</message>
<message>
<source>twi (wetness index): higher is wetter. ls (slope length and steepness): higher erodes more. Neither has a unit. spi (stream power): metres; higher has more power.</source>
<translation>twi (شاخص رطوبت): بیشتر یعنی مرطوب‌تر. ls (طول و تندی شیب): بیشتر یعنی فرسایش بیشتر. هیچ‌یک واحد ندارد. spi (توان آبراهه): متر؛ بیشتر یعنی توان بیشتر.</translation>
</message>
<message>
<source>{area_percent:.1f}% of the area is unlike any training sample, so the scores there are extrapolated.</source>
<translation>{area_percent:.1f}% مساحت به هیچ نمونهٔ آموزشی شبیه نیست، پس امتیازها آنجا برون‌یابی شده‌اند.</translation>
</message>
<message>
<source>{count} cells ({percent:.3g}%) have a class of “{name}” that training never saw. It counts as neutral.</source>
<translation>{count} سلول ({percent:.3g}%) طبقه‌ای از «{name}» دارند که در آموزش دیده نشده است. خنثی به حساب می‌آید.</translation>
</message>
<message>
<source>{count} cells are left out by MAX_CELLS.</source>
<translation>{count} سلول با MAX_CELLS کنار رفت.</translation>
</message>
<message>
<source>{count} cells have every factor.</source>
<translation>{count} سلول همهٔ عوامل را دارند.</translation>
</message>
<message>
<source>{count} cells were mapped with {method}.</source>
<translation>{count} سلول با {method} نقشه شد.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: their role is {found}. Remove that field to use them.</source>
<translation>{count} عارضه از {layer} کنار رفت: نقششان {found} است. برای استفاده از آن‌ها آن فیلد را حذف کنید.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they are marked neither as occurrences nor as absences.</source>
<translation>{count} عارضه از {layer} کنار رفت: نه رخداد علامت خورده‌اند و نه عدم رخداد.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they have no geometry, or no place in the raster's CRS.</source>
<translation>{count} عارضه از {layer} کنار رفت: هندسه یا جایی در سامانهٔ مختصات رستر ندارند.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they lie on no-data, or outside the study area.</source>
<translation>{count} عارضه از {layer} کنار رفت: روی سلول بدون داده یا بیرون از منطقهٔ مطالعه‌اند.</translation>
</message>
<message>
<source>{count} features of {layer} are left out: they lie outside the raster.</source>
<translation>{count} عارضه از {layer} کنار رفت: بیرون از رسترند.</translation>
</message>
<message>
<source>{count} features of {layer} share their cell with another feature, and count as one sample with it.</source>
<translation>{count} عارضه از {layer} با عارضه‌ای دیگر هم‌سلول‌اند و با آن یک نمونه به حساب می‌آیند.</translation>
</message>
<message>
<source>{count} of {total}</source>
<translation>{count} از {total}</translation>
</message>
<message>
<source>{count} samples of {layer} are left out: not every map has data there.</source>
<translation>{count} نمونه از {layer} کنار رفت: همهٔ نقشه‌ها آنجا داده ندارند.</translation>
</message>
<message>
<source>{count} stations are too few to fit a variogram, which takes {needed}. A linear one is used.</source>
<translation>{count} ایستگاه برای برازش واریوگرام کم است و {needed} ایستگاه لازم است. واریوگرام خطی به کار می‌رود.</translation>
</message>
<message>
<source>{count} validation cells are training cells too, so the figures are too high.</source>
<translation>{count} سلول اعتبارسنجی سلول آموزشی هم هستند، پس ارقام بیش از واقع‌اند.</translation>
</message>
<message>
<source>{file} cannot be replaced ({reason}). Close it in QGIS and in other programs, and run again.</source>
<translation>{file} جایگزین نمی‌شود ({reason}). آن را در QGIS و برنامه‌های دیگر ببندید و دوباره اجرا کنید.</translation>
</message>
<message>
<source>{file} cannot be written. Check that the disk has room and that the folder is not read-only.</source>
<translation>{file} نوشته نمی‌شود. بررسی کنید که دیسک جا دارد و پوشه فقط‌خواندنی نیست.</translation>
</message>
<message>
<source>{file} has no known table format. Use .gpkg, .csv or .xlsx.</source>
<translation>{file} قالب جدولی شناخته‌شده‌ای ندارد. از gpkg، csv یا xlsx استفاده کنید.</translation>
</message>
<message>
<source>{file} is not a model, or it was cut short or edited ({reason}). Choose a .smodel file as this plugin wrote it, or train the model again.</source>
<translation>{file} مدل نیست، یا ناقص یا ویرایش شده است ({reason}). پروندهٔ smodel را همان‌طور که افزونه نوشته برگزینید یا مدل را دوباره آموزش دهید.</translation>
</message>
<message>
<source>{file} must be a GeoTIFF (.tif): other formats lose the bands' names and classes.</source>
<translation>{file} باید GeoTIFF با پسوند tif باشد: قالب‌های دیگر نام و طبقه‌های باندها را از دست می‌دهند.</translation>
</message>
<message>
<source>{file} was made by a newer Susceptibility Mapper. Update the plugin.</source>
<translation>{file} با نسخهٔ تازه‌تری از Susceptibility Mapper ساخته شده است. افزونه را به‌روز کنید.</translation>
</message>
<message>
<source>{first} and {second} are the same file, {file}. Give each output its own.</source>
<translation>{first} و {second} یک پرونده‌اند: {file}. به هر خروجی پروندهٔ جدا بدهید.</translation>
</message>
<message>
<source>{language} (model-translated)</source>
<translation>{language} (ترجمهٔ مدل)</translation>
</message>
<message>
<source>{layer} cannot be aligned, because it or the reference has no CRS and their grids differ. Give both a CRS with Assign projection.</source>
<translation>{layer} هم‌تراز نمی‌شود، چون خودش یا مرجع سامانهٔ مختصات ندارد و شبکه‌هایشان متفاوت است. با Assign projection به هر دو سامانه بدهید.</translation>
</message>
<message>
<source>{layer} cannot be brought onto the reference's grid. Check both CRSs.</source>
<translation>{layer} به شبکهٔ مرجع برده نمی‌شود. هر دو سامانهٔ مختصات را بررسی کنید.</translation>
</message>
<message>
<source>{layer} cannot be opened for {parameter}. Check that it exists and is the right type of layer.</source>
<translation>{layer} برای {parameter} باز نمی‌شود. بررسی کنید که وجود دارد و نوع لایه درست است.</translation>
</message>
<message>
<source>{layer} cannot be read. Check that the file exists, is whole and is a raster.</source>
<translation>{layer} خوانده نمی‌شود. بررسی کنید که پرونده هست، کامل است و رستر است.</translation>
</message>
<message>
<source>{layer} cannot be the study area: that must be polygons.</source>
<translation>{layer} نمی‌تواند منطقهٔ مطالعه باشد: منطقه باید چندضلعی باشد.</translation>
</message>
<message>
<source>{layer} gives more than {limit} sample cells. Set MAX_CELLS or lower RATIO in Prepare samples, or use larger cells.</source>
<translation>{layer} بیش از {limit} سلول نمونه می‌دهد. در «آماده‌سازی نمونه‌ها» MAX_CELLS را تنظیم یا RATIO را کم کنید، یا سلول بزرگ‌تر به کار ببرید.</translation>
</message>
<message>
<source>{layer} has more than {limit} cells. Clip it, or use larger cells.</source>
<translation>{layer} بیش از {limit} سلول دارد. آن را برش دهید یا سلول بزرگ‌تر به کار ببرید.</translation>
</message>
<message>
<source>{layer} has more than {limit} features. Filter it, or clip it to the study area.</source>
<translation>{layer} بیش از {limit} عارضه دارد. آن را فیلتر کنید یا با منطقهٔ مطالعه برش دهید.</translation>
</message>
<message>
<source>{layer} has no CRS. It is taken to have the raster's.</source>
<translation>{layer} سامانهٔ مختصات ندارد. همان سامانهٔ رستر فرض می‌شود.</translation>
</message>
<message>
<source>{layer} has no CRS. It lies exactly on the reference's grid, so it is used.</source>
<translation>{layer} سامانهٔ مختصات ندارد. دقیقاً روی شبکهٔ مرجع است، پس به کار می‌رود.</translation>
</message>
<message>
<source>{layer} has no CRS. Its cells are taken to be in metres.</source>
<translation>{layer} سامانهٔ مختصات ندارد. سلول‌هایش به متر فرض می‌شوند.</translation>
</message>
<message>
<source>{layer} has no absences, so {count} are drawn at random. Prepare samples gives more control.</source>
<translation>{layer} عدم رخداد ندارد، پس {count} نمونه به‌تصادف برداشته می‌شود. «آماده‌سازی نمونه‌ها» اختیار بیشتری می‌دهد.</translation>
</message>
<message>
<source>{layer} has no cell left for absences. Lower BUFFER, enlarge the study area, or give ABSENCE.</source>
<translation>در {layer} سلولی برای عدم رخداد نمانده است. BUFFER را کم کنید، منطقه را بزرگ کنید یا ABSENCE بدهید.</translation>
</message>
<message>
<source>{layer} has no factor called {missing}. Needed: {needed}. Found: {found}. Check the spelling, or add or rename bands with Stack factors.</source>
<translation>{layer} عاملی به نام {missing} ندارد. لازم: {needed}. موجود: {found}. املا را بررسی کنید یا با «پشته‌سازی عوامل» باند بیفزایید یا نامش را تغییر دهید.</translation>
</message>
<message>
<source>{layer} has no field called “{field}”. Its fields are: {fields}.</source>
<translation>{layer} فیلدی به نام «{field}» ندارد. فیلدهای آن: {fields}.</translation>
</message>
<message>
<source>{layer} has no lines, so it has no line density. For points, use Distance to features.</source>
<translation>{layer} خط ندارد، پس تراکم خطوط هم ندارد. برای نقاط، «فاصله از عوارض» را به کار ببرید.</translation>
</message>
<message>
<source>{layer} has no occurrences. Check its filter and selection, its presence field, and PRESENCE.</source>
<translation>{layer} رخدادی ندارد. فیلتر و انتخاب آن، فیلد presence و PRESENCE را بررسی کنید.</translation>
</message>
<message>
<source>{layer} has no polygons. For points or lines, use Distance to features.</source>
<translation>{layer} چندضلعی ندارد. برای نقطه یا خط، «فاصله از عوارض» را به کار ببرید.</translation>
</message>
<message>
<source>{layer} has {cells:.0f} million cells, and routing its flow would take {size:.1f} GB of memory. This computer can route {most:.0f} million. Clip the DEM to the basin, use larger cells, or leave {factors} out of DERIVE: the other factors have no limit.</source>
<translation>{layer} دارای {cells:.0f} میلیون سلول است و مسیریابی جریانش {size:.1f} گیگابایت حافظه می‌خواهد. این رایانه از پس {most:.0f} میلیون برمی‌آید. مدل ارتفاعی را با حوضه برش دهید، سلول بزرگ‌تر بگیرید یا {factors} را از DERIVE بردارید: عوامل دیگر محدودیتی ندارند.</translation>
</message>
<message>
<source>{layer} has {count} bands, but a map has one. Choose the output of Generate map or Classify map.</source>
<translation>{layer} دارای {count} باند است، اما نقشه یک باند دارد. خروجی «تولید نقشه» یا «پهنه‌بندی نقشه» را برگزینید.</translation>
</message>
<message>
<source>{layer} holds classes, not heights. Give the DEM itself.</source>
<translation>{layer} طبقه دارد، نه ارتفاع. خود مدل ارتفاعی را بدهید.</translation>
</message>
<message>
<source>{layer} holds scores, not zones. Run Classify map first.</source>
<translation>{layer} امتیاز دارد، نه پهنه. نخست «پهنه‌بندی نقشه» را اجرا کنید.</translation>
</message>
<message>
<source>{layer} holds {value}, which usually means no data, but does not declare it so. Set NODATA in Stack factors or Terrain factors: {value} to leave those cells out, or none to keep them.</source>
<translation>{layer} مقدار {value} دارد که معمولاً یعنی بدون داده، اما آن را اعلام نکرده است. در «پشته‌سازی عوامل» یا «عوامل توپوگرافی» NODATA را تنظیم کنید: {value} برای کنارگذاشتن آن سلول‌ها یا none برای نگه‌داشتنشان.</translation>
</message>
<message>
<source>{layer} is a table with no geometry. Add it with Layer ▸ Add Layer ▸ Add Delimited Text Layer, and choose its X and Y fields and its CRS there.</source>
<translation>{layer} جدولی بدون هندسه است. آن را با Layer ▸ Add Layer ▸ Add Delimited Text Layer بیفزایید و فیلدهای X و Y و سامانهٔ مختصات را همان‌جا برگزینید.</translation>
</message>
<message>
<source>{layer} is not a raster file, so its values cannot be read. Export it as a GeoTIFF first.</source>
<translation>{layer} پروندهٔ رستری نیست و مقادیرش خوانده نمی‌شود. نخست آن را به GeoTIFF صادر کنید.</translation>
</message>
<message>
<source>{layer} leaves no occurrence for validation. Raise VALIDATION_PERCENT, or add occurrences.</source>
<translation>از {layer} رخدادی برای اعتبارسنجی نمی‌ماند. VALIDATION_PERCENT را بالا ببرید یا رخداد بیفزایید.</translation>
</message>
<message>
<source>{map} has an AUC of {auc:.3f} on {features} occurrence features (95% interval {ci_low:.3f} to {ci_high:.3f}).</source>
<translation>مقدار AUC نقشهٔ {map} بر {features} عارضهٔ رخداد {auc:.3f} است (بازهٔ 95 درصد از {ci_low:.3f} تا {ci_high:.3f}).</translation>
</message>
<message>
<source>{occurrences} occurrence cells from {features} features, and {absences} absence cells</source>
<translation>{occurrences} سلول رخداد از {features} عارضه، و {absences} سلول عدم رخداد</translation>
</message>
<message>
<source>{parameter} is {radius:g} m, but the cells are {cell:.3g} m wide. Give the radius in metres, whatever the CRS, and make it half a cell at least.</source>
<translation>{parameter} برابر {radius:g} متر است، اما پهنای سلول‌ها {cell:.3g} متر است. شعاع را در هر سامانهٔ مختصاتی به متر و دست‌کم نیم سلول بدهید.</translation>
</message>
<message>
<source>{parameter} is {value:g}, but must be from {low:g} to {high:g}.</source>
<translation>{parameter} برابر {value:g} است، اما باید از {low:g} تا {high:g} باشد.</translation>
</message>
<message>
<source>{parameter} needs a layer.</source>
<translation>{parameter} یک لایه لازم دارد.</translation>
</message>
<message>
<source>{parameter} needs exactly one value.</source>
<translation>{parameter} دقیقاً یک مقدار لازم دارد.</translation>
</message>
<message>
<source>{parameter} takes one of: {options}.</source>
<translation>{parameter} یکی از این‌ها را می‌پذیرد: {options}.</translation>
</message>
<message>
<source>{parameter}, line {number}</source>
<translation>{parameter}، سطر {number}</translation>
</message>
<message>
<source>{path} is a folder. Give the name of a file.</source>
<translation>{path} پوشه است. نام یک پرونده را بدهید.</translation>
</message>
<message>
<source>{place}: give from 1 to {limit} breaks.</source>
<translation>{place}: از 1 تا {limit} مرز بدهید.</translation>
</message>
<message>
<source>{place}: {value:g} is a lower bound or an upper bound, but not both. Change the two together.</source>
<translation>{place}: {value:g} کران پایین یا کران بالاست، ولی نه هر دو. هر دو را با هم تغییر دهید.</translation>
</message>
<message>
<source>{place}: “{name}” already holds classes. Merge categories with GROUPS, or use the raw factor.</source>
<translation>{place}: «{name}» از پیش طبقه دارد. دسته‌ها را با GROUPS ادغام کنید یا عامل خام را به کار ببرید.</translation>
</message>
<message>
<source>{place}: “{name}” holds no original categories. Stack it under CATEGORICAL, or use BREAKS.</source>
<translation>{place}: «{name}» دستهٔ اصلی ندارد. آن را در CATEGORICAL پشته کنید یا BREAKS را به کار ببرید.</translation>
</message>
<message>
<source>{place}: “{name}” is listed twice. Keep one line.</source>
<translation>{place}: «{name}» دو بار آمده است. یک سطر را نگه دارید.</translation>
</message>
<message>
<source>{place}: “{text}” does not start with a factor's name and a colon. The factors are: {names}.</source>
<translation>{place}: «{text}» با نام یک عامل و دونقطه آغاز نمی‌شود. عوامل: {names}.</translation>
</message>
<message>
<source>{place}: “{text}” is not a number. Write numbers as in 0.5; 12; 1500.</source>
<translation>{place}: «{text}» عدد نیست. اعداد را چنین بنویسید: ‎0.5; 12; 1500‎.</translation>
</message>
<message>
<source>{place}: “{text}” may mean {first} or {second}. Write a point for decimals, nothing between thousands, and a semicolon between numbers.</source>
<translation>{place}: «{text}» می‌تواند {first} یا {second} باشد. برای اعشار نقطه بگذارید، هزارگان را جدا نکنید و میان اعداد نقطه‌ویرگول بگذارید.</translation>
</message>
<message>
<source>{raster} spans so much of the globe that distances near its edges may be {error:.0f}% too long.</source>
<translation>{raster} آن‌قدر گسترده است که فاصله‌ها نزدیک لبه‌هایش شاید {error:.0f}% بیش از واقع باشند.</translation>
</message>
<message>
<source>{value} is not a possible value of {setting}. See the parameter's help.</source>
<translation>{value} مقدار ممکنی برای {setting} نیست. راهنمای پارامتر را ببینید.</translation>
</message>
<message>
<source>{version} is too old. Install a newer QGIS.</source>
<translation>{version} بسیار قدیمی است. QGIS تازه‌تری نصب کنید.</translation>
</message>
<message>
<source>“{category}” of “{name}” is in two groups. Keep it in one.</source>
<translation>«{category}» از «{name}» در دو گروه است. آن را در یکی نگه دارید.</translation>
</message>
<message>
<source>“{name}” has more than {limit} categories. If it is a measurement, stack it under LAYERS.</source>
<translation>«{name}» بیش از {limit} دسته دارد. اگر کمّی است، آن را در LAYERS پشته کنید.</translation>
</message>
<message>
<source>“{name}” has no category “{category}”. Its categories are: {categories}.</source>
<translation>«{name}» دستهٔ «{category}» ندارد. دسته‌های آن: {categories}.</translation>
</message>
<message>
<source>“{name}” has no data on {percent:.3g}% of the area, which a map will leave blank.</source>
<translation>«{name}» در {percent:.3g}% مساحت داده ندارد و نقشه آنجا خالی می‌ماند.</translation>
</message>
<message>
<source>“{name}” holds a few whole numbers, which are taken as classes.</source>
<translation>«{name}» چند عدد صحیح دارد که طبقه به حساب می‌آیند.</translation>
</message>
<message>
<source>“{name}” holds only {count} whole numbers, and is taken as a measurement. If they are codes, give it under CATEGORICAL.</source>
<translation>«{name}» تنها {count} عدد صحیح دارد و کمّی فرض می‌شود. اگر کد هستند، آن را در CATEGORICAL بدهید.</translation>
</message>
<message>
<source>“{name}” in {layer} has category codes of {limit} or more, which a stack cannot tell apart. Renumber them with Reclassify by table.</source>
<translation>«{name}» در {layer} کدهای {limit} یا بیشتر دارد که پشته از هم بازنمی‌شناسد. آن‌ها را با Reclassify by table از نو شماره بزنید.</translation>
</message>
<message>
<source>“{name}” in {layer} has more than {limit} different values, so it cannot be categories. If it is a measurement, stack it under LAYERS and class it with Classify factors.</source>
<translation>«{name}» در {layer} بیش از {limit} مقدار متفاوت دارد و نمی‌تواند دسته‌ای باشد. اگر کمّی است، آن را در LAYERS پشته و با «طبقه‌بندی عوامل» طبقه‌بندی کنید.</translation>
</message>
<message>
<source>“{name}” in {layer} has no data on the reference's grid and inside the study area. Check its CRS.</source>
<translation>«{name}» در {layer} روی شبکهٔ مرجع و درون منطقهٔ مطالعه داده ندارد. سامانهٔ مختصاتش را بررسی کنید.</translation>
</message>
<message>
<source>“{name}” in {layer} is not classed. Run Classify factors first. If its values are category codes, stack it under CATEGORICAL in Stack factors.</source>
<translation>«{name}» در {layer} طبقه‌بندی نشده است. نخست «طبقه‌بندی عوامل» را اجرا کنید. اگر مقادیرش کد دسته‌اند، در «پشته‌سازی عوامل» آن را در CATEGORICAL بدهید.</translation>
</message>
<message>
<source>“{name}” in {layer} is taken as classes, but holds fractions. If it is a measurement, stack it under LAYERS and class it with Classify factors. If it holds classes, resample it by nearest neighbour.</source>
<translation>«{name}» در {layer} طبقه‌ای فرض شده، اما اعشار دارد. اگر کمّی است، آن را در LAYERS پشته و با «طبقه‌بندی عوامل» طبقه‌بندی کنید. اگر طبقه دارد، با نزدیک‌ترین همسایه بازنمونه‌گیری کنید.</translation>
</message>
<message>
<source>“{name}” in {layer} was classed with other breaks than the model's. Use the unclassed stack: the model then applies its own.</source>
<translation>«{name}» در {layer} با مرزهایی غیر از مرزهای مدل طبقه‌بندی شده است. پشتهٔ طبقه‌بندی‌نشده را بدهید تا مدل مرزهای خودش را اعمال کند.</translation>
</message>
<message>
<source>“{name}” in {layer} was merged into other groups than the model's. Use the unmerged stack.</source>
<translation>«{name}» در {layer} در گروه‌هایی غیر از گروه‌های مدل ادغام شده است. پشتهٔ ادغام‌نشده را به کار ببرید.</translation>
</message>
<message>
<source>“{name}” is resampled ({method}).</source>
<translation>«{name}» بازنمونه‌گیری می‌شود ({method}).</translation>
</message>
<message>
<source>“{name}” is taken as a direction in degrees.</source>
<translation>«{name}» جهتی به درجه فرض می‌شود.</translation>
</message>
<message>
<source>“{value}” is not a choice of {parameter}. The choices are: {options}.</source>
<translation>«{value}» از گزینه‌های {parameter} نیست. گزینه‌ها: {options}.</translation>
</message>
</context>
</TS>
