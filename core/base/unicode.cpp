#include "base/unicode.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/progress.hpp"

namespace tw {
namespace {

constexpr std::size_t bytesPerBatch = 32'768;

UnicodeHost& currentHost() {
  static UnicodeHost host;
  return host;
}

void convertAscii(std::string& text, TextForm form) {
  if (form == TextForm::nfc) return;
  if (form == TextForm::upper) {
    for (char& c : text) c = isSmallLetter(c) ? static_cast<char>(c - 'a' + 'A') : c;
    return;
  }
  for (char& c : text) c = inLowerCase(c);
  if (form != TextForm::folded) return;
  for (char& c : text) c = isSmallLetter(c) || isDigit(c) || isBeyondAscii(c) || c == '\0' ? c : ' ';
}

}  // namespace

void setUnicodeHost(UnicodeHost host) { currentHost() = std::move(host); }

void convertText(std::string& text, TextForm form) {
  isAscii(text) || !currentHost() ? convertAscii(text, form) : currentHost()(text, form);
}

void convertInBatches(std::size_t count, FunctionRef<std::string_view(std::size_t)> textAt,
                      FunctionRef<void(std::string&)> convert, FunctionRef<void(std::size_t, std::string_view)> take) {
  std::string batch;
  for (std::size_t next = 0, end = 0; end < count; batch.clear()) {
    checkpoint();
    while (end < count && batch.size() < bytesPerBatch) batch.append(textAt(end++)) += '\0';
    const bool ownNuls = static_cast<std::size_t>(std::ranges::count(batch, '\0')) > end - next;
    convert(batch);
    for (std::string_view rest = batch; next < end; ++next) {
      std::size_t size = rest.find('\0');
      for (auto own = ownNuls ? std::ranges::count(textAt(next), '\0') : 0; own > 0; --own) {
        size = rest.find('\0', size + 1);
      }
      take(next, rest.substr(0, size));
      rest.remove_prefix(size + 1);
    }
  }
}

void convertTexts(std::vector<std::string>& texts, TextForm form) {
  convertInBatches(
      texts.size(), [&](std::size_t index) -> std::string_view { return texts[index]; },
      [&](std::string& batch) { convertText(batch, form); },
      [&](std::size_t index, std::string_view text) { texts[index] = text; });
}

}  // namespace tw
