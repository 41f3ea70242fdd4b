// What the encoders share: they learn the categories of each column, and put numbers in the column's place.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "steps/encode/distinct.hpp"
#include "steps/new_columns.hpp"
#include "steps/step.hpp"

namespace tw {

/// Text and booleans; numbers and dates only where they are named.
inline constexpr Takes categoryColumns{.defaultTypes = types::text | types::boolean};

/// Puts `cells` under `names` in the place of `field`.
void replaceColumn(TableEdit& edit, const Field& field, std::span<const std::string> names, std::vector<Column> cells);

/// What an encoder knows of one column.
struct Encoding {
  Column categories;
  std::vector<std::string> names = {};  ///< Of the columns that stand for it. With none, it is left as it is.
  std::vector<double> numbers = {};     ///< What the encoder learned of the categories, in a layout of its own.
  Dictionary labels = {};               ///< Finds the categories of a text column.

  /// Where a cell is in no category.
  static constexpr std::int32_t gap = -1;
  static constexpr std::int32_t unseen = -2;

  void indexLabels();
  /// For each cell, the index of its category, `gap` or `unseen`.
  std::vector<std::int32_t> match(const Column& cells) const;

  void fields(Archive& archive);
};

class Encoder : public Step {
 public:
  void state(Archive& archive) override;
  Table fit(const Table& table, Run& run) override;
  Table apply(const Table& table, Run& run) const final;

 protected:
  /// One column at fit.
  struct Lesson {
    const Table& table;
    const Field& field;
    const DistinctCells& distinct;  ///< Sorted.
    FreshNames& names;
    std::size_t columnsMade;  ///< For the columns before this one.
    Run& run;
  };

  /// Completes `encoding`, which comes with the categories seen and with the column's own name.
  virtual void learnColumn(const Lesson& /*lesson*/, Encoding& /*encoding*/) const {}

  /// Learns, and gives the new columns. Overridden where the rows at fit get another result than new rows would.
  virtual std::vector<Column> fitColumn(const Lesson& lesson, Encoding& encoding) const;

  /// Whether a loaded encoding has the names and numbers that `encode` relies on.
  virtual bool isSound(const Encoding& encoding) const = 0;

  /// A column for each name, with a cell for each of `categories`, which are as `Encoding::match` gives them.
  virtual std::vector<Column> encode(const Encoding& encoding, std::span<const std::int32_t> categories) const = 0;

  /// Ends the sentence "Encoded Sex as...".
  virtual std::string form() const = 0;
  /// Ends the sentence "Unseen categories give...".
  virtual std::string_view unseenResult() const = 0;

  /// A column of the entry in `numbers` for each of `categories`.
  static Column numbersOf(std::span<const std::int32_t> categories, std::span<const double> numbers, double unseen);

  std::vector<Encoding> encodings;

 private:
  void summarise(const Table& table, Run& run) const;
};

}  // namespace tw
