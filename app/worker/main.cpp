// warren-worker LIBRARY: loads one plugin, describes it, and runs its jobs until the parent hangs up.

#include "abi/description.h"
#include "job.h"
#include "library.h"
#include "parent.h"

#include <cstdio>
#include <cstdlib>

int main(int argc, char **argv) {
    using namespace warren;
    if (argc != 2 || !worker::attachToParent()) {
        std::fputs("Warren starts this program itself, to run a plugin.\n", stderr);
        return 2;
    }
    try {
        worker::endWithParent();
        warren::abi::DescribedPlugin plugin = warren::abi::describePlugin(worker::loadPlugin(argv[1]));
        worker::send(wire::encode(wire::Type::Description, plugin.description));
        while (const auto body = worker::receive()) {
            auto request = wire::decode<wire::Run>(*body);
            const warren_algorithm &algorithm = plugin.algorithms.at(request.algorithm);
            worker::runJob(std::move(request), algorithm);
        }
    } catch (const warren::abi::OtherAbi &other) {
        wire::Refusal refusal{wire::Refusal::OtherAbi, other.version};
        worker::send(wire::encode(wire::Type::Refusal, refusal));
    } catch (wire::Refusal &refusal) {
        worker::send(wire::encode(wire::Type::Refusal, refusal));
    } catch (const std::exception &error) {
        wire::Refusal refusal{wire::Refusal::Breach, error.what()};
        worker::send(wire::encode(wire::Type::Refusal, refusal));
    }
    // A plugin's destructors could hang or crash, and nothing is left to save.
    std::_Exit(0);
}
