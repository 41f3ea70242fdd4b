// A table's columns as the matrix that a model takes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/archive.hpp"
#include "models/matrix.hpp"
#include "stats/affine.hpp"
#include "table/table.hpp"

namespace tw {

/// How a text column enters a matrix. Only its commonest `fewLabels` labels are told apart, the commonest first.
enum class LabelsAs : std::uint8_t {
  /// A column for each label, such that two labels lie one deviation apart. Any other label is zero in all of them.
  indicators,
  /// One column that counts the labels from 0. Any other label gets the next number.
  codes,
};

constexpr auto namesOf(LabelsAs) { return std::to_array<std::string_view>({"indicators", "codes"}); }

struct FeatureSettings {
  /// Standardises numbers, booleans and dates. Without it they are only moved, by a whole number, to lie about zero.
  bool scale = true;
  /// Gives a missing cell the mean, or the code of the commonest label, in place of NaN.
  bool fillGaps = true;
  LabelsAs labels = LabelsAs::indicators;
};

/// One column of the table, and how it enters the matrix.
struct Feature {
  std::string name;
  Column labels = {};  ///< Of a text column; else empty.
  Affine scale = {};
  std::vector<double> fills = {};  ///< For each of its columns in the matrix, what stands for a missing cell.
  std::size_t first = 0;           ///< The first of its columns in the matrix.

  bool isCategory() const { return labels.size() > 0; }
  std::size_t width() const { return fills.size(); }

  /// A number as the matrix has it, and back.
  double scaled(double value) const;
  double unscaled(double value) const { return scale.undo(value); }

  void fields(Archive& archive);
};

class Features {
 public:
  /// No cell of a matrix is further from zero, so that sums of squares stay finite.
  static constexpr double largest = 1e100;

  Features() = default;

  /// Learns the centres, spreads and labels. A constant column gives zeros, and one with no value only gaps.
  Features(const Table& table, std::span<const std::string> names, FeatureSettings settings = {});

  /// A row for each row of `table`, which depends on that row alone.
  Matrix matrix(const Table& table) const;

  /// The columns of the table, in the order given.
  std::size_t size() const { return features_.size(); }
  const Feature& operator[](std::size_t index) const { return features_[index]; }
  auto begin() const { return features_.begin(); }
  auto end() const { return features_.end(); }

  /// The columns of the matrix and, for each, the index of the feature that it came from.
  std::size_t width() const { return sources_.size(); }
  const std::vector<std::size_t>& sources() const { return sources_; }

  /// Whether these are the features of just those columns, for `require`.
  bool areOf(std::span<const std::string> names) const;

  void fields(Archive& archive);

 private:
  void layOut();

  std::vector<Feature> features_;
  LabelsAs labelsAs_ = LabelsAs::indicators;
  std::vector<std::size_t> sources_;
};

}  // namespace tw
