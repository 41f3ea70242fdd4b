// Bytes to a table. However the bytes are cut up, and on any number of threads, the table is the same.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "csv/options.hpp"
#include "table/table.hpp"

namespace tw {

/// Keeps the cells that it has parsed, and only a few megabytes of text. After a failure it is of no more use.
class CsvReader {
 public:
  explicit CsvReader(ReadOptions options = {});
  ~CsvReader();
  CsvReader(const CsvReader&) = delete;
  CsvReader& operator=(const CsvReader&) = delete;

  /// The next bytes of the file, in UTF-8.
  void push(std::string_view bytes);

  /// False once it has `maxRows` rows.
  bool wantsMore() const;

  /// The rows so far as a table of their own, once there are enough; but not the last few, which may be a footer.
  /// Later batches follow the first in their types.
  std::optional<Table> takeBatch();

  /// Parses the bytes still in hand, so that the batches left are the same on any number of threads.
  void end();

  /// The table; or, after `takeBatch`, the last batch.
  Table finish();

 private:
  class State;
  std::unique_ptr<State> state_;
};

Table readCsv(std::string_view text, ReadOptions options = {});

}  // namespace tw
