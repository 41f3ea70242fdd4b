// The options of reading, which are also the record of how a file was read.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "csv/dates.hpp"
#include "csv/numbers.hpp"
#include "table/column.hpp"

namespace tw {

/// An option with one value for all columns, or a value for some by name.
template <class T>
struct PerColumn {
  std::optional<T> all = std::nullopt;
  std::map<std::string, T> named = {};

  std::optional<T> of(const std::string& column) const {
    const auto found = named.find(column);
    return found == named.end() ? all : found->second;
  }
};

/// What is left out is worked out. docs/reading.md describes each.
struct ReadOptions {
  std::optional<std::string> encoding = {};   ///< Only recorded: the bytes arrive as UTF-8.
  std::optional<std::string> delimiter = {};  ///< One character. A space stands for runs of spaces and tabs.
  std::optional<std::string> quote = {};      ///< One character, or none.
  std::optional<std::string> escape = {};     ///< What stands before a quote inside quotes: a quote or a backslash.
  std::optional<std::size_t> skipRows = {};   ///< Lines above the header.
  std::optional<std::size_t> header = {};     ///< Rows of names.
  std::optional<std::size_t> unitRows = {};   ///< Rows between the header and the data.
  std::optional<std::size_t> footerRows = {};
  std::optional<std::size_t> maxRows = {};
  std::optional<bool> keepBlankRows = {};
  std::optional<bool> keepBlankColumns = {};
  std::optional<bool> mendRows = {};
  std::optional<bool> escapeFormulas = {};
  PerColumn<bool> trim = {};
  PerColumn<DecimalMark> decimal = {};
  PerColumn<DateOrder> dateOrder = {};
  PerColumn<std::vector<std::string>> missing = {};
  PerColumn<ColumnType> types = {};

  /// In the record of a reading, the options that the user had not given.
  std::vector<std::string> detected = {};
  /// In that record, the columns that the other decimal mark or date order would give other values.
  std::vector<std::string> ambiguous = {};
  /// The record of an earlier file, to follow where no option says otherwise and as far as it fits this one.
  std::shared_ptr<const ReadOptions> precedent = nullptr;
  /// Whether, with no precedent, later batches follow the first. Otherwise each is judged as the whole file would be.
  bool followsFirstBatch = true;

  bool wasDetected(std::string_view option) const;
};

/// From an object of options, or null. Fails on an unknown name or a wrong value.
ReadOptions parseReadOptions(const Json& given);

std::string readOptionsText(const ReadOptions& options);

/// The options that read a new file as an earlier one was read, given its `Source::reading`, with `changes` on top.
ReadOptions optionsFollowing(std::string_view reading, const Json& changes);

/// Fails if `column`, which could be read either way, was read `now` with another decimal mark or date order than
/// `earlier`.
void requireSameMeaning(const std::string& column, const ReadOptions& earlier, const ReadOptions& now);

/// From a `Source::reading`.
ReadOptions recordedOptions(std::string_view reading);

}  // namespace tw
