# R's side of learners.py: Rscript learners.R LEARNER TABLE.csv SEED COMPLEXITY
# Fits the rows whose `held_out` is 0. Prints the fit's seconds, its GCV (MARS only), and the other rows' scores.

arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[2])
set.seed(as.integer(arguments[3]))
complexity <- as.integer(arguments[4])
for (name in grep("^nominal", names(table))) table[[name]] <- factor(table[[name]])
predictors <- setdiff(names(table), c("y", "held_out"))
x <- table[table$held_out == 0, predictors, drop = FALSE]
y <- table$y[table$held_out == 0]
unseen <- table[table$held_out == 1, predictors, drop = FALSE]

mean_deviance <- function(y, log_odds) 2 * mean(log1p(exp(ifelse(y == 1, -log_odds, log_odds))))

# Rows after the first `training` are only scored, tree by tree.
boost <- function(rows, trees, rate, training = length(rows)) {
  gbm::gbm.fit(x[rows, , drop = FALSE], y[rows], distribution = "bernoulli", n.trees = trees, shrinkage = rate,
               interaction.depth = complexity, bag.fraction = 0.75, nTrain = training, verbose = FALSE)
}

# The procedure of dismo's gbm.step. Where that would ask for a smaller learning rate, the rate is halved.
stepwise <- function(rate = 0.01) {
  fold <- integer(length(y))
  for (side in 0:1) fold[y == side] <- sample(rep_len(1:10, sum(y == side)))
  models <- lapply(1:10, function(k) boost(order(fold == k), 200, rate, sum(fold != k)))
  tolerance <- 0.001 * mean_deviance(y, rep(qlogis(mean(y)), length(y)))
  curve <- c()
  repeat {
    j <- length(curve) + 1
    if (50 * j > models[[1]]$n.trees) models <- lapply(models, gbm::gbm.more, n.new.trees = 200, verbose = FALSE)
    curve[j] <- mean(sapply(models, function(model) model$valid.error[50 * j]))
    if (j %in% 2:4 && curve[j] > curve[j - 1] && rate > 1e-4) return(stepwise(rate / 2))
    if (j == 200 || (j >= 20 && mean(curve[(j - 19):(j - 9)]) - mean(curve[(j - 9):j]) <= tolerance)) break
  }
  boost(seq_along(y), 50 * which.min(curve), rate)
}

boosted <- function(model) predict(model, unseen, n.trees = model$n.trees)
peers <- list(
  rf = list(
    package = "randomForest",
    fit = function() randomForest::randomForest(x, factor(y)),
    score = function(model) predict(model, unseen, type = "prob")[, "1"]
  ),
  svm = list(
    package = "e1071",
    fit = function() e1071::svm(y ~ ., cbind(x, y = factor(y)), probability = TRUE),
    score = function(model) attr(predict(model, unseen, probability = TRUE), "probabilities")[, "1"]
  ),
  brt = list(package = "gbm", fit = stepwise, score = boosted),
  `brt-1000` = list(package = "gbm", fit = function() boost(seq_along(y), 1000, 0.01), score = boosted),
  mars = list(
    package = "earth",
    fit = function() earth::earth(x, y, degree = 2, glm = list(family = binomial)),
    score = function(model) predict(model, unseen, type = "link")
  )
)

peer <- peers[[arguments[1]]]
suppressMessages(library(peer$package, character.only = TRUE))
seconds <- system.time(model <- suppressWarnings(peer$fit()))[["elapsed"]]
writeLines(sprintf("%.17g", c(seconds, if (is.null(model[["gcv"]])) NaN else model$gcv, peer$score(model))))
