// Making columns of text.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.hpp"
#include "table/column.hpp"

namespace tw {

/// Makes a text column a cell at a time, and refuses one that outgrows the limits.
class TextBuilder {
 public:
  void add(std::optional<std::string_view> text);
  /// An empty text gives a missing cell.
  void addUnlessEmpty(std::string_view text) { add(text.empty() ? std::nullopt : std::optional(text)); }
  Column finish() &&;

  /// The cells that `add` gives for each piece of [0, count). It runs in parallel.
  static Column inPieces(std::size_t count, FunctionRef<void(Row begin, Row end, TextBuilder&)> add);

  /// Refuses a cell of this size before it is made.
  static void requireRoomFor(double bytes);

 private:
  const Labels& labels() const { return appended_ ? *appended_ : dictionary_.labels(); }

  Dictionary dictionary_;
  std::optional<Labels> appended_;  ///< Takes over from the dictionary where the texts prove to differ, as ids do.
  std::size_t known_ = 0;
  std::vector<std::int32_t> codes_;
};

/// Each cell as it would be written; empty where missing.
std::vector<std::string> textsOf(const Column& column);

/// A column of any type as text.
Column asText(const Column& column);

/// What `convert` makes of each cell of a text column. It gets many at once: see `convertInBatches`.
Column convertedTexts(const Column& texts, FunctionRef<void(std::string&)> convert);

/// Whether the labels are ASCII with single inner spaces, as most are. That is far quicker to see than to bring about.
bool isPlainlySpaced(const Labels& labels);

/// Without their outer spaces. A cell that is then empty is missing.
Column trimmedTexts(const Column& texts);

/// The cells of each row as they would be written, with `separator` between them. Missing cells are left out, and the
/// result is missing where all are.
Column joinedTexts(std::span<const Column> columns, std::string_view separator);

/// Cuts each cell at `separator` into `count` trimmed pieces, of which the last holds the rest.
std::vector<Column> splitTexts(const Column& texts, std::string_view separator, std::size_t count);

/// The most pieces that `separator`, which is not empty, cuts a cell into.
std::size_t mostPieces(const Column& texts, std::string_view separator);

}  // namespace tw
