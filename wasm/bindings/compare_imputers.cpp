// Ranking imputers by how well they bring back hidden values.
#include "advice/compare_imputers.hpp"

#include "call.hpp"

namespace tw {
namespace {

void compare(Call& call) {
  ImputerTrial trial;
  Options options;
  trial.options(options);
  options.load(call.json("trial"));
  call.reply(compareImputers(call.table(), call.json("imputers"), trial));
}

const Operations operations{{"compareImputers", {"table", "imputers", "trial"}, compare}};

}  // namespace
}  // namespace tw
