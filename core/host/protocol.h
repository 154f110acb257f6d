#pragma once

// What the host and the worker say to each other. Both come from one build, so values travel as they lie
// in memory. The worker includes this file, so it must not use Qt.

#include "host/guard.h"

#include <warren_plugin.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace warren::wire {

/// The worker's descriptors of the socket and of the shared memory.
constexpr int channelDescriptor = 3;
constexpr int memoryDescriptor = 4;

/// The worker opens with Description or Refusal. It answers each Run with an Answer a query, then Done.
enum class Type : std::uint32_t { Description = 1, Refusal, Run, Answer, Done };

struct Header {
    Type type;
    std::uint32_t bytes;
};
constexpr std::uint32_t largestMessage = 1U << 31;

/// The ABI bounds strings; a longer one is cut between characters.
inline std::string boundedText(std::string_view utf8) {
    const auto continuesCharacter = [](char byte) { return (byte & 0xc0) == 0x80; };
    std::size_t size = std::min<std::size_t>(utf8.size(), WARREN_MAX_TEXT);
    while (size > 0 && size < utf8.size() && continuesCharacter(utf8[size]))
        --size;
    return std::string(utf8.substr(0, size));
}

/// The start of the shared memory.
struct Control {
    std::atomic<double> done;
    std::atomic<bool> cancel;
};

/// Why the worker gives up. The host words it, in the user's language.
struct Refusal {
    enum Cause : std::uint32_t { Breach, Unloadable, NoEntry, OtherAbi, NoThread };
    std::uint32_t cause = Breach;
    /// The breach, the loader's words, nothing, the plugin's ABI version, or the system's words.
    std::string detail = {};
    void fields(auto &io) { io(cause, detail); }
};

struct Param {
    std::uint32_t type = 0;
    std::string key, label, help, defaultValue;
    double minimum = 0, maximum = 0;
    std::vector<std::string> choices;
    void fields(auto &io) { io(type, key, label, help, defaultValue, minimum, maximum, choices); }
};

struct Algorithm {
    std::uint32_t kind = 0, revision = 0, flags = 0, margin = 0;
    std::string id, label, help;
    std::vector<Param> params;
    void fields(auto &io) { io(kind, revision, flags, margin, id, label, help, params); }
};

struct Translation {
    std::string language, source, text;
    void fields(auto &io) { io(language, source, text); }
};

struct Description {
    std::string id, version;
    std::vector<Algorithm> algorithms;
    std::vector<Translation> translations;
    void fields(auto &io) { io(id, version, algorithms, translations); }
};

struct Value {
    std::int64_t integer = 0;
    double real = 0;
    std::string text;
    void fields(auto &io) { io(integer, real, text); }
};

struct Property {
    std::string key, value;
    void fields(auto &io) { io(key, value); }
};

struct Marker {
    std::string type, name;
    warren_point position{};
    std::vector<Property> properties;
    void fields(auto &io) { io(type, name, position, properties); }
};

struct Query {
    warren_point start{};
    std::vector<warren_point> goals;
    void fields(auto &io) { io(start, goals); }
};

/// Where a job lies in the map and in the shared memory. An offset of 0 means: none.
struct Window {
    std::int32_t x, y, width, height, margin, stride, mapWidth, mapHeight;
    std::uint64_t tilesOffset, maskOffset, traceOffset, traceCapacity, memoryBytes;
};

struct Run {
    std::uint32_t algorithm = 0, flags = 0, moves = 0;
    std::uint64_t seed = 0;
    Window window{};
    std::array<warren_traits, 256> traits{};
    std::vector<std::string> kindIds;
    std::vector<Value> values;
    std::vector<Marker> markers;
    std::vector<Query> queries;
    /// These two are those of the RunLimits.
    std::uint64_t polls = 0;
    Guard guard = Guard::None;
    void fields(auto &io) {
        io(algorithm, flags, moves, seed, window, traits, kindIds, values, markers, queries, polls, guard);
    }
};

struct Answer {
    std::uint32_t query = 0, found = 0;
    std::uint64_t expanded = 0;
    double microseconds = 0;
    std::string reason;
    std::vector<warren_point> path, route;
    void fields(auto &io) { io(query, found, expanded, microseconds, reason, path, route); }
};

struct NewKind {
    std::string id, name;
    std::uint32_t flags = 0, glyph = 0, color = 0, cost = 0;
    void fields(auto &io) { io(id, name, flags, glyph, color, cost); }
};

struct MarkerChange {
    std::uint32_t index, removed;
    warren_point position;
};

struct Done {
    warren_status status = WARREN_OK;
    std::uint32_t traceCount = 0;
    double prepareMicroseconds = 0;
    std::string message;
    std::vector<std::string> warnings;
    std::vector<NewKind> kinds;
    std::vector<Marker> addedMarkers;
    std::vector<MarkerChange> markerChanges;
    void fields(auto &io) {
        io(status, traceCount, prepareMicroseconds, message, warnings, kinds, addedMarkers, markerChanges);
    }
};

struct Malformed : std::runtime_error {
    Malformed() : std::runtime_error("malformed message") {}
};

/// Walks a message's fields: plain values as bytes, lists as a count and their items.
template <typename Self>
class Walker {
public:
    void operator()(auto &...values) { (walk(values), ...); }

private:
    friend Self;
    Walker() = default;

    template <typename T>
    void walk(T &value) {
        Self &self = static_cast<Self &>(*this);
        if constexpr (std::is_trivially_copyable_v<T>) {
            self.bytes(&value, sizeof value);
        } else if constexpr (requires { value.resize(0); }) {
            using Item = typename T::value_type;
            auto count = std::uint32_t(value.size());
            walk(count);
            if constexpr (std::is_trivially_copyable_v<Item>) {
                self.expect(count * sizeof(Item));
                value.resize(count);
                self.bytes(value.data(), count * sizeof(Item));
            } else {
                // Grown item by item, so that a false count cannot make the reader allocate.
                for (std::uint32_t i = 0; i < count; ++i)
                    walk(i < value.size() ? value[i] : value.emplace_back());
            }
        } else {
            value.fields(*this);
        }
    }
};

struct Encoder : Walker<Encoder> {
    std::string out;
    void expect(std::size_t) const {}
    void bytes(const void *data, std::size_t size) { out.append(static_cast<const char *>(data), size); }
};

struct Decoder : Walker<Decoder> {
    std::string_view in;
    void expect(std::size_t size) const {
        if (size > in.size())
            throw Malformed();
    }
    void bytes(void *data, std::size_t size) {
        expect(size);
        in.copy(static_cast<char *>(data), size);
        in.remove_prefix(size);
    }
};

/// The header and the body, ready to send.
template <typename Message>
std::string encode(Type type, Message &message) {
    Encoder encoder;
    Header header{type, 0};
    encoder(header, message);
    if (encoder.out.size() > largestMessage)
        throw Malformed();
    header.bytes = std::uint32_t(encoder.out.size() - sizeof header);
    std::memcpy(encoder.out.data(), &header, sizeof header);
    return std::move(encoder.out);
}

template <typename Message>
Message decode(std::string_view body) {
    Decoder decoder;
    decoder.in = body;
    Message message;
    decoder(message);
    if (!decoder.in.empty())
        throw Malformed();
    return message;
}

} // namespace warren::wire
