#include "steps/new_columns.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"

namespace tw {

void requireRoomForColumns(const Table& table, double count, double bytesPerCell, std::string_view work,
                           std::string_view wayOut) {
  if (count > limits::columnsMadeByAStep) {
    fail(Fault::tooLarge, "{} would bring this step to {}, and the limit is {}. {}", work, counted(count, "new column"),
         rounded(limits::columnsMadeByAStep), wayOut);
  }
  limits::requireMemory(count * bytesPerCell * static_cast<double>(table.rowCount()), work, wayOut);
}

bool allDiffer(std::span<const std::string> names) {
  Dictionary seen;
  for (const std::string& name : names) seen.add(name);
  return seen.labels().size() == names.size();
}

}  // namespace tw
