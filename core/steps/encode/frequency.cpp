#include "steps/encode/encoder.hpp"

namespace tw {

struct FrequencyEncode : Encoder {
  static constexpr StepInfo info{
      .name = "encode.frequency",
      .title = "Encode by frequency",
      .help =
          "Replaces each category by how often it stood at fit. One column serves any number of categories, but "
          "equally common ones become the same. An unseen category gives 0.",
      .keywords = "count encoding, popularity, high cardinality, categorical",
      .example = R"({"columns": ["city"], "output": "share"})",
      .reference = "category_encoders CountEncoder",
      .differences = "A missing value stays missing, and is not counted as a category.",
      .takes = categoryColumns,
      .stateHolds = Holds::values,
  };

  enum class Output : std::uint8_t { count, share };
  friend constexpr auto namesOf(Output) { return std::to_array<std::string_view>({"count", "share"}); }

  Output output = Output::count;

  void options(Options& option) override {
    option("output", output, "The number of rows with the category, or their share of all rows.");
  }

  void learnColumn(const Lesson& lesson, Encoding& encoding) const override {
    const std::vector<std::size_t>& counts = lesson.distinct.counts();
    const double divisor = output == Output::share ? static_cast<double>(lesson.table.rowCount()) : 1;
    for (const std::size_t count : counts) encoding.numbers.push_back(static_cast<double>(count) / divisor);
  }

  bool isSound(const Encoding& encoding) const override {
    return encoding.names.size() == 1 && encoding.numbers.size() == encoding.categories.size();
  }

  std::vector<Column> encode(const Encoding& encoding, std::span<const std::int32_t> categories) const override {
    return {numbersOf(categories, encoding.numbers, 0)};
  }

  std::string form() const override { return say("the {} of each category", nameOf(output)); }
  std::string_view unseenResult() const override { return "0"; }
};

template StepType defineStep<FrequencyEncode>();

}  // namespace tw
