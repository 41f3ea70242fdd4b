// All that Embind exposes. wasm/src/engine/native.ts describes it from the other side.
#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <malloc.h>

#include <cctype>
#include <new>
#include <optional>

#include "base/json_value.hpp"
#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "base/unicode.hpp"
#include "call.hpp"
#include "reserve.hpp"

namespace tw {
namespace {

using emscripten::val;

std::optional<val> host;
std::vector<Buffer> inputs;
std::vector<Buffer> outputs;

val viewOf(std::span<std::byte> bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<std::uint8_t*>(bytes.data())));
}

val viewOf(std::string& text) { return viewOf(std::as_writable_bytes(std::span(text))); }

void convertOnHost(std::string& text, TextForm form) {
  const val bytes = host->call<val>("convertText", viewOf(text), static_cast<int>(form));
  // The room is made here, since Embind's own conversion does not check its allocation.
  text.resize(bytes["length"].as<std::size_t>());
  viewOf(text).call<void>("set", bytes);
}

void connect(val given, unsigned threads) {
  host = std::move(given);
  setUnicodeHost(convertOnHost);
  setThreadCount(threads);
}

val addInput(std::size_t size) try {
  keepMemoryForFailing();
  const std::shared_ptr<std::byte[]> room = std::make_unique_for_overwrite<std::byte[]>(size);
  inputs.push_back({room, {room.get(), size}});
  return viewOf(inputs.back().bytes);
} catch (const std::bad_alloc&) {
  return val::null();
}

void addReply(const Json& reply) {
  const auto text = std::make_shared<std::string>(jsonText(reply));
  outputs.push_back({text, std::as_writable_bytes(std::span(*text))});
}

void answer(bool isWatched) {
  const auto text = inputs.back().bytes;
  const Json request =
      parseJson({reinterpret_cast<const char*>(text.data()), text.size()}, Fault::badInput, "The input");
  const Operation& operation = Operations::find(request[0].get_ref<const std::string&>(), request[1]);

  std::optional<ProgressListener> listener;
  if (isWatched) listener.emplace([](double share) { return host->call<bool>("progress", share); });
  Json reply;
  Call call(request[1], inputs, reply["value"], outputs);
  operation.run(call);
  reply["hasReferences"] = call.madeReferences();
  addReply(reply);
  call.markDelivered();
}

void addFailure(Fault fault, std::string message) {
  // The core's messages start in lower case where a step's name may come before them.
  message[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(message[0])));
  outputs.clear();
  addReply({{"error", {{"code", codeOf(fault)}, {"message", message}}}});
}

/// No exception leaves this. Where memory runs out, the package words the error, since that takes none of ours.
std::size_t invoke(bool isWatched) try {
  try {
    answer(isWatched);
  } catch (const Error& error) {
    addFailure(error.fault(), error.what());
  } catch (const std::bad_alloc&) {
    return 0;
  } catch (const std::length_error&) {
    return 0;
  } catch (const std::exception& error) {
    addFailure(Fault::badInput, say("The input could not be used ({}).", error.what()));
  }
  return outputs.size();
} catch (const std::bad_alloc&) {
  return 0;
}

val output(std::size_t index) { return viewOf(outputs[index].bytes); }

void finish() {
  inputs.clear();
  outputs.clear();
}

const Operations operations{
    {"engine.status",
     {},
     [](Call& call) {
       call.reply("threads", threadCount());
       call.reply("bytesInUse", static_cast<std::size_t>(mallinfo().uordblks));
       call.reply("bytesReserved", emscripten_get_heap_size());
     }},
};

}  // namespace

EMSCRIPTEN_BINDINGS(tablewash) {
  emscripten::function("connect", connect);
  emscripten::function("addInput", addInput);
  emscripten::function("invoke", invoke);
  emscripten::function("output", output);
  emscripten::function("finish", finish);
  emscripten::function("release", release);
}

}  // namespace tw
