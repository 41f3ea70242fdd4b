#pragma once

#include "steps/encode/encoder.hpp"

namespace tw {

/// An encoder that gives each category a column, which says whether the row has it.
/// `Encoding::numbers` holds the index of each category's column, and last that of the missing cells.
class IndicatorEncoder : public Encoder {
 public:
  void options(Options& option) override;
  Table invert(const Table& table) const final;

 protected:
  /// What a column holds for a row of another category, and for one that is in no category and has no column.
  struct Marks {
    std::int8_t absent = 0;
    std::int8_t gap = 0;
    std::int8_t unseen = 0;
  };

  virtual Marks marks() const = 0;
  /// The index of the category that gets no column.
  virtual std::optional<Row> baselineOf(const Lesson& /*lesson*/, const Encoding& /*encoding*/) const { return {}; }
  virtual bool marksGaps() const { return false; }

  /// For a summary: "5 columns".
  std::string columnsMade() const;

 private:
  void learnColumn(const Lesson& lesson, Encoding& encoding) const final;
  bool isSound(const Encoding& encoding) const final;
  std::vector<Column> encode(const Encoding& encoding, std::span<const std::int32_t> categories) const final;
  Column decode(const Table& table, const Encoding& encoding) const;

  std::optional<std::uint32_t> maxCategories_;
};

}  // namespace tw
