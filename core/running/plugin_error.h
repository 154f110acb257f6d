#pragma once

#include "base/error.h"

namespace warren {

/// What went wrong with a plugin, as the rest of a sentence whose subject it is. Whoever knows the plugin
/// makes an Error of it.
struct PluginFault {
    enum class Type { Failure, Timeout, IgnoredCancel };
    Message what;
    Type type = Type::Failure;

    /// It sent what no sound job could.
    static PluginFault garbled() { return {phrase("corrupted the worker's messages")}; }
};

/// A plugin crashed, failed, timed out or broke the ABI.
class PluginError : public Error {
public:
    PluginError(const Message &message, Text algorithmId)
        : Error(message, Cause::Plugin), algorithm(std::move(algorithmId)) {}

    /// As `library/id`.
    Text algorithm;
    /// Its only fault is that it had to be killed after a cancel. Only a strict job reports that.
    bool ignoredCancel = false;
};

} // namespace warren
