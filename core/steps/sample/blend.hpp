// New rows that lie between two real ones.
#pragma once

#include <vector>

#include "table/table.hpp"

namespace tw {

struct Blends {
  std::vector<Lineage::Parents> parents;
  std::vector<double> shares;  ///< How far each new row lies from its first parent towards its second.
};

/// `table` with the new rows at its end. Amounts are interpolated, and whole ones rounded. Every other cell is that of
/// the nearer parent, so that the columns of one category, and categories that go together, stay valid: text, dates,
/// booleans, encoded and two-valued columns, ids, the column `label`, and an amount that either parent lacks.
Table withBlends(const Table& table, const Blends& blends, std::string_view label);

}  // namespace tw
