// Why a row was found strange.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "steps/outliers/detector.hpp"
#include "steps/outliers/rule.hpp"

namespace tw {

struct Reason {
  std::string column;
  Literal value;
  double share = 0;  ///< Of what sets the row's score above an ordinary row's.
  /// The usual range of a number, or a rule's fences.
  std::optional<double> low = std::nullopt;
  std::optional<double> high = std::nullopt;
  std::string message = {};

  void fields(Archive& archive);
};

struct Vote {
  std::string_view name;
  bool flagged = false;

  void fields(Archive& archive);
};

struct Explanation {
  Row row = 0;
  std::optional<Row> sourceRow;
  std::optional<std::size_t> line;
  double score = 0;
  bool flagged = false;
  std::vector<Reason> reasons;  ///< The weightiest first.
  std::vector<Vote> detectors = {};

  void fields(Archive& archive);
};

/// The row's cells that are among `strays`.
std::vector<Reason> reasonsOf(const Rule& rule, const Table& table, Row row, const std::vector<Strays>& strays);

/// The cells that raise the row's score above those of the nearest `ordinary` points.
std::vector<Reason> reasonsOf(const Detector& detector, const Table& table, Row row, const Matrix& ordinary);

/// The opinion of each member of an ensemble.
std::vector<Vote> votesOf(const Detector& ensemble, const Table& table, Row row);

}  // namespace tw
