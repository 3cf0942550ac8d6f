"""The steps of the site build. Only `hook` imports MkDocs, and only `patches` changes it."""
