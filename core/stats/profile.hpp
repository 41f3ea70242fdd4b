#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stats/histogram.hpp"
#include "table/literal.hpp"
#include "table/table.hpp"

namespace tw {

struct ValueCount {
  Literal value;
  std::size_t count = 0;

  void fields(Archive& archive);
};

/// Of a column of numbers; or of dates, in milliseconds since 1970.
struct Distribution {
  double mean = missing;
  double deviation = missing;  ///< Of the sample, with n - 1.
  double skewness = missing;   ///< Of the population, as scipy's.
  double min = missing;
  double q1 = missing;
  double median = missing;
  double q3 = missing;
  double max = missing;
  std::size_t zeros = 0;
  std::size_t outliers = 0;  ///< More than 1.5 IQRs beyond the quartiles; none where the IQR is zero.
  bool whole = false;
  Histogram histogram = {};

  void fields(Archive& archive);
};

struct ColumnProfile {
  std::string name;
  ColumnType type = ColumnType::number;
  std::size_t count = 0;  ///< The cells that are not missing.
  std::size_t missing = 0;
  std::size_t distinct = 0;
  std::vector<ValueCount> commonest = {};  ///< Up to ten; of equally common values, the smallest first.
  std::optional<Distribution> distribution = std::nullopt;

  void fields(Archive& archive);
};

ColumnProfile profileOf(const Field& field);
std::vector<ColumnProfile> profileOf(const Table& table);

}  // namespace tw
