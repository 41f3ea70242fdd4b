// Unicode's case and normal forms. Their tables are large and every host has them, so the host lends a function.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace tw {

enum class TextForm : std::uint8_t {
  lower,
  upper,
  nfc,
  /// For comparing spellings: NFKD, without combining marks, in lower case, with all but letters and digits as spaces.
  folded,
};

using UnicodeHost = std::function<void(std::vector<std::string>& texts, TextForm form)>;

void setUnicodeHost(UnicodeHost host);

/// Brings each text to `form`. ASCII is converted here, and the rest by the host in one call, so pass distinct labels
/// in bulk, and never from inside a parallel loop. With no host, other characters stay as they are.
void convertTexts(std::vector<std::string>& texts, TextForm form);

}  // namespace tw
