import pandas as pd

from cases import Cases

pets = pd.DataFrame({"kind": ["cat", "dog", "cat", None, None], "legs": [4, 4, 4, None, None], "age": [1, 2, 3, 4, 4]})

with Cases("rows") as case:
    for keep in ["first", "last"]:
        for columns in [list(pets), ["kind", "legs"]]:
            step = {"step": "rows.dedupe", "columns": columns, "keep": keep}
            case(f"the {keep} of equal {columns}", pets, step, pets.drop_duplicates(columns, keep=keep), whole=True)
