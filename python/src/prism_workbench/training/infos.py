from collections.abc import Mapping

import numpy as np

Infos = dict[str, object]


def batch_infos(infos: Mapping[int, Mapping[str, object]], size: int) -> Infos:
    """What Gymnasium's `_add_info` gives, made a field at a time, which is several times faster."""
    batched: Infos = {}
    for field in {field: None for info in infos.values() for field in info}:
        given = {index: info[field] for index, info in infos.items() if field in info}
        kind = type(next(iter(given.values())))
        values = np.zeros(size, kind) if kind in (bool, int, float) else np.full(size, None, object)
        for index, value in given.items():
            values[index] = value
        mask = np.zeros(size, np.bool_)
        mask[list(given)] = True
        batched[field], batched[f"_{field}"] = values, mask
    return batched
