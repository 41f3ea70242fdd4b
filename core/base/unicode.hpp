// Unicode's case and normal forms. Their tables are large and every host has them, so the host lends a function.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>
#include "base/function_ref.hpp"

namespace tw {

enum class TextForm : std::uint8_t {
  lower,
  upper,
  nfc,
  /// For comparing spellings: NFKD, without combining marks, in lower case, with all but letters and digits as spaces.
  folded,
};

/// In every form, a NUL stays one and keeps the texts on its two sides apart.
using UnicodeHost = std::function<void(std::string& text, TextForm form)>;

void setUnicodeHost(UnicodeHost host);

/// ASCII is converted here and the rest by the host, so never call it inside a parallel loop. With no host, other
/// characters stay as they are.
void convertText(std::string& text, TextForm form);

/// Gives `take` what `convert` makes of each of `count` texts. A call to the host is costly, so `convert` gets many at
/// once, with a NUL after each, and must keep every NUL.
void convertInBatches(std::size_t count, FunctionRef<std::string_view(std::size_t)> textAt,
                      FunctionRef<void(std::string&)> convert, FunctionRef<void(std::size_t, std::string_view)> take);

void convertTexts(std::vector<std::string>& texts, TextForm form);

}  // namespace tw
