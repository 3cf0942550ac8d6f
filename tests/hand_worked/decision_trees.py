"""The root split of the corner pattern, from scikit-learn's stump."""

from sklearn.tree import DecisionTreeRegressor

from site_src.labs.connections.decision_trees import draw

tree = DecisionTreeRegressor(max_depth=1).fit(*draw("corner", 0)).tree_
parent, left, right = tree.impurity * tree.n_node_samples

EXPECTED = {
    "cuts": 2 * (80 - 1),
    "threshold": tree.threshold[0],
    "parent.sse": parent,
    "left.rows": tree.n_node_samples[1],
    "right.mean": tree.value[2].item(),
    "gain": parent - left - right,
    "share": 1 - (left + right) / parent,
}
