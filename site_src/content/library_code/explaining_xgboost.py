import numpy as np
import pandas as pd
import xgboost as xgb

from bank import X, y

rng = np.random.default_rng(0)
table = X.assign(noise=rng.random(len(X)))
data = xgb.DMatrix(
    table, y, enable_categorical=True
)
params = {"objective": "binary:logistic"}
model = xgb.train(params, data, 100)

rank = pd.DataFrame(
    {
        kind: model.get_score(
            importance_type=kind
        )
        for kind in (
            "weight",
            "total_gain",
            "gain",
        )
    }
).rank(ascending=False)
print(rank.loc["noise"])

# Shapley values, and then the base value.
row = data.slice([0])
shares = model.predict(row, pred_contribs=True)
F = model.predict(row, output_margin=True)
print(f"{shares.sum():.4f} = {F[0]:.4f}")
