# Maps strip.tif with R's own learner, fitted to rows.csv: Rscript terra.R MODEL
# Prints the seconds that stack.tif would take if every core worked at this pace, which flatters terra.
suppressMessages(library(terra))
name <- commandArgs(trailingOnly = TRUE)[1]
rows <- read.csv("rows.csv")
strip <- rast("strip.tif")
if (startsWith(name, "rf")) {
  model <- randomForest::randomForest(factor(y) ~ ., rows)
  score <- function(model, data) predict(model, data, type = "prob")[, 2]
} else if (startsWith(name, "brt")) {
  model <- gbm::gbm(y ~ ., "bernoulli", rows, n.trees = 1000, interaction.depth = 5, shrinkage = 0.01)
  score <- function(model, data) predict(model, data, n.trees = 1000)
} else {
  model <- e1071::svm(y ~ ., rows, type = "C", kernel = if (grepl("sigmoid", name)) "sigmoid" else "radial")
  score <- function(model, data) attr(predict(model, data, decision.values = TRUE), "decision.values")[, 1]
}
seconds <- system.time(predict(strip, model, fun = score, na.rm = TRUE, filename = "peer.tif", overwrite = TRUE))
cat(sprintf("seconds=%f\n", seconds[["elapsed"]] * ncell(rast("stack.tif")) / ncell(strip) / parallel::detectCores()))
