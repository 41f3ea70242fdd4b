// Totals and notes below a table.
#pragma once

#include <vector>

#include "csv/body.hpp"

namespace tw {

/// A footer is looked for among so many last rows.
inline constexpr std::size_t longestFooter = 1000;

/// The sum of each column's numbers, under each decimal mark.
class ColumnSums {
 public:
  void add(const Body& body);
  double of(std::size_t column, DecimalMark mark) const { return sums_[column][static_cast<std::size_t>(mark)]; }

 private:
  std::vector<std::array<double, 2>> sums_;
};

struct Footer {
  std::size_t rowCount = 0;
  bool startsWithTotals = false;
};

/// `earlier` has the sums of the `rowsBefore` rows that were read before `body`.
Footer detectFooter(const Body& body, const Layout& layout, const ColumnSums& earlier, std::size_t rowsBefore);

}  // namespace tw
