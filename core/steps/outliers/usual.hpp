// What was usual in a column at fit, and the sentence that sets a cell beside it.
#pragma once

#include <string>
#include <vector>

#include "base/archive.hpp"
#include "table/column.hpp"

namespace tw {

struct Usual {
  double low = missing;   ///< Of numbers: the first percentile.
  double high = missing;  ///< And the 99th.
  Column ends = {};       ///< Of dates: the same two, or none.
  /// Of text and booleans: the values that are not rare, and the share of the rows that each has.
  Column values = {};
  std::vector<double> shares = {};

  static Usual of(const Column& cells);

  /// "Fare is 512.33; 98% of rows lie between 0 and 249".
  std::string describe(const std::string& name, const Column& cells, Row row) const;

  void fields(Archive& archive);
};

}  // namespace tw
