import numpy as np
import pandas as pd
from sklearn.metrics import log_loss
from xgboost import XGBClassifier

from bank import X, train, val, y

# Pure noise: a made-up branch for each row.
rng = np.random.default_rng(0)
branch = rng.integers(200, size=len(X))
noisy = X.assign(branch=pd.Categorical(branch))

loss = {}
for name, table in [
    ("plain", X),
    ("noisy", noisy),
]:
    model = XGBClassifier(
        enable_categorical=True,
        max_cat_to_onehot=4,
        learning_rate=0.1,
        max_depth=3,
        n_estimators=40,
    )
    model.fit(table.loc[train], y[train])
    p = model.predict_proba(table.loc[val])
    loss[name] = log_loss(y[val], p)
    print(f"{name}: {loss[name]:.3f}")

# The side that each split chose for gaps.
nodes = model.get_booster().trees_to_dataframe()
splits = nodes[nodes["Feature"] == "pdays"]
print(splits[["Yes", "No", "Missing"]].head())
