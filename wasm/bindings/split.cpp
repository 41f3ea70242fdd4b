// Setting rows aside to test on.
#include "steps/sample/split.hpp"

#include "call.hpp"

namespace tw {
namespace {

void splitTable(Call& call) {
  SplitSettings settings;
  Options options;
  settings.options(options);
  options.load(call.json("settings"));
  Split parts = split(call.table(), settings);
  call.reply("train", call.keep(std::move(parts.train)));
  call.reply("test", call.keep(std::move(parts.test)));
}

const Operations operations{{"split", {"table", "settings"}, splitTable}};

}  // namespace
}  // namespace tw
