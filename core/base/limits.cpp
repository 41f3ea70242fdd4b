#include "base/limits.hpp"

#include "base/error.hpp"

namespace tw::limits {

void requireMemory(double bytes, std::string_view work, std::string_view wayOut) {
  if (bytes <= workingBytes) return;
  fail(Fault::tooLarge, "{} would need about {} of memory, and the limit is {}. {}", work, byteSize(bytes),
       byteSize(workingBytes), wayOut);
}

}  // namespace tw::limits
