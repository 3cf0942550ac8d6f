"""scikit-learn's trees on the same rows."""

from sklearn.tree import DecisionTreeRegressor

from site_src.labs.connections.tree_growth import draw

x, y = draw(0)
X = x[:, None]
level = DecisionTreeRegressor(max_depth=2).fit(X, y)
leaf = DecisionTreeRegressor(max_leaf_nodes=4).fit(X, y)

EXPECTED = {
    "leaves": 4,
    "level.sse": ((y - level.predict(X)) ** 2).sum(),
    "leaf.sse": ((y - leaf.predict(X)) ** 2).sum(),
    "leaf.depth": leaf.get_depth(),
}
