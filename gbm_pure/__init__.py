"""Gradient boosting in pure numpy, written to be read.

Throughout, `r` is the pseudo-residual, `h` a tree's output, `w` a row's weight, `gamma` a step and
`nu` the learning rate. A good order to read it in:

1. The whole method: `boosting.py`, `losses/regression.py`, `questions.py`, `textbook.py` and
   `losses/base.py`.
2. How a tree is stored and how it predicts: `tree.py` and `joining.py`.
3. Classes and ranking from the same loop: `losses/classification.py` and `losses/ranking.py`.
4. Gini, entropy, XGBoost and AdaBoost as on paper: `worked/measures.py`, `worked/growing.py`,
   `worked/rounds.py` and `worked/reweighting.py`.
5. The same tree, grown fast: `splits/cuts.py`, `splits/choosing.py`, `grower.py` and `pruning.py`.
6. The searches for a split: `splits/sorted.py`, `splits/histogram.py`, `splits/categories.py` and
   `splits/chance.py`.
7. `fit` and `predict`: `estimators/booster.py`, `estimators/gbm.py`, `estimators/forest.py`,
   `stopping.py` and `estimators/shapley.py`.

Files whose names start with an underscore read and check the input, and hold numerical helpers.
"""

from gbm_pure._version import __version__ as __version__
from gbm_pure.boosting import Stage, boost
from gbm_pure.estimators.booster import GBM
from gbm_pure.estimators.forest import (
    ForestClassifier,
    ForestRegressor,
    TreeClassifier,
    TreeRegressor,
)
from gbm_pure.estimators.gbm import GBMClassifier, GBMRegressor
from gbm_pure.estimators.progress import Progress
from gbm_pure.grower import Grower, TreeOptions
from gbm_pure.joining import side_by_side
from gbm_pure.losses.base import Loss, StepRule
from gbm_pure.losses.checking import check_gradient, numerical_pseudo_residual
from gbm_pure.losses.classification import Exponential, LogLoss, MultinomialLogLoss
from gbm_pure.losses.ranking import PairwiseRanking
from gbm_pure.losses.regression import AbsoluteError, Huber, Poisson, Quantile, SquaredError
from gbm_pure.questions import Question
from gbm_pure.stopping import EarlyStopping
from gbm_pure.textbook import Candidate, candidate_splits
from gbm_pure.tree import Node, Tree
from gbm_pure.worked.conventions import Convention
from gbm_pure.worked.growing import WorkedNode
from gbm_pure.worked.reweighting import AdaBoostRound, Stump, adaboost
from gbm_pure.worked.rounds import WorkedRound, worked_boosting
from gbm_pure.worked.splitting import Imposed, WorkedSplit
from gbm_pure.worked.trees import worked_tree

__all__ = [
    "GBM",
    "AbsoluteError",
    "AdaBoostRound",
    "Candidate",
    "Convention",
    "EarlyStopping",
    "Exponential",
    "ForestClassifier",
    "ForestRegressor",
    "GBMClassifier",
    "GBMRegressor",
    "Grower",
    "Huber",
    "Imposed",
    "LogLoss",
    "Loss",
    "MultinomialLogLoss",
    "Node",
    "PairwiseRanking",
    "Poisson",
    "Progress",
    "Quantile",
    "Question",
    "SquaredError",
    "Stage",
    "StepRule",
    "Stump",
    "Tree",
    "TreeClassifier",
    "TreeOptions",
    "TreeRegressor",
    "WorkedNode",
    "WorkedRound",
    "WorkedSplit",
    "adaboost",
    "boost",
    "candidate_splits",
    "check_gradient",
    "numerical_pseudo_residual",
    "side_by_side",
    "worked_boosting",
    "worked_tree",
]
