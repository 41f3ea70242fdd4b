#include <cstdlib>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "models/murmur_hash.hpp"
#include "models/word_splitter.hpp"
#include "steps/encode/encoder.hpp"
#include "steps/listing.hpp"
#include "table/distinct.hpp"
#include "table/splice.hpp"

namespace tw {

struct HashEncode : Step {
  static constexpr StepInfo info{
      .name = "encode.hash",
      .title = "Hash into buckets",
      .help =
          "Adds +1 or -1 for each value, or for each of its words, to one of a fixed number of columns <column>_0, "
          "<column>_1... It learns nothing, so it suits ids, free text and categories that keep changing, and "
          "the recipe holds none of them.",
      .keywords = "hashing trick, feature hashing, bag of words, vectorize, text, high cardinality",
      .example = R"({"columns": ["name"], "buckets": 8, "words": true})",
      .reference = "scikit-learn FeatureHasher, and HashingVectorizer(norm=None) for words",
      .differences = "A missing value gives missing cells.",
      .takes = categoryColumns,
      .learns = false,
  };

  std::uint32_t buckets = 32;
  bool words = false;
  std::vector<std::string> names;  ///< Those of the first column's buckets, then those of the next.

  void options(Options& option) override {
    option("buckets", buckets, "The columns made of each. With more, fewer values share one.").atLeast(1);
    option("words", words, "Hash each word of two or more characters, in lower case, and not the whole value.");
  }

  void state(Archive& archive) override {
    archive("names", names);
    archive.require(names.size() == std::uint64_t{buckets} * columns.size() && allDiffer(names),
                    "a name for each bucket");
  }

  void learn(const Table& table, Run& /*run*/) override {
    requireRoomForColumns(table, 1.0 * buckets * columns.size(), 1,
                          say("{} for {}", counted(buckets, "bucket"), counted(columns.size(), "column")),
                          "Use fewer buckets.");
    FreshNames fresh(table);
    for (const std::string& name : columns) {
      for (std::uint32_t bucket = 0; bucket < buckets; ++bucket)
        names.push_back(fresh.claim(say("{}_{}", name, bucket)));
    }
  }

  /// The buckets of `cells`, as `Count`s, which are wide enough for the sums.
  template <class Count>
  std::vector<Column> bucketsOf(const Column& cells) const {
    limits::requireMemory(1.0 * sizeof(Count) * buckets * cells.size(), "the buckets",
                          "Use fewer of them, or fewer rows.");
    std::vector<std::string> texts = textsOf(cells.type() == ColumnType::number ? detach(cells) : cells);
    if (words) convertTexts(texts, TextForm::lower);
    const WordSplitter splitter(words ? texts : std::span<const std::string>());
    std::vector sums(buckets, std::vector<Count>(texts.size()));
    parallelFor(texts.size(), 4096, [&](std::size_t begin, std::size_t end) {
      for (std::size_t row = begin; row < end; ++row) {
        const auto add = [&](std::string_view text) {
          const std::int64_t hash = murmurHash(text);
          sums[std::abs(hash) % buckets][row] += hash < 0 ? -1 : 1;
        };
        words ? splitter.forEachWord(texts[row], add) : add(texts[row]);
      }
    });
    const std::vector<Row> gaps = cells.missingRows();
    std::vector<Column> hashed;
    for (std::vector<Count>& bucket : sums) {
      for (const Row row : gaps) bucket[row] = missingInteger<Count>;
      hashed.push_back(Column::ofNumbers(Packed(std::move(bucket))));
    }
    return hashed;
  }

  Table apply(const Table& table, Run& run) const override {
    TableEdit edit(table);
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const Field& field = table.field(columns[index]);
      const DistinctCells distinct(field.cells, CategoryOrder::firstSeen);
      std::vector<Column> hashed =
          words ? bucketsOf<std::int32_t>(distinct.cells()) : bucketsOf<std::int8_t>(distinct.cells());
      replaceColumn(edit, field, std::span(names).subspan(index * buckets, buckets),
                    distinct.spread(std::move(hashed)));
    }
    run.summarise("Hashed the {} of {} into {} each.", words ? "words" : "values", listedColumns(columns.names()),
                  counted(buckets, "column"));
    return std::move(edit).finish();
  }
};

template StepType defineStep<HashEncode>();

}  // namespace tw
