// The C++ wrapper's side of the extensions, against a mock host.
#include "mock_job.h"

#include "warren_plugin.hpp"

using namespace std::literals;
using namespace warren::sdk;
using namespace warren::test;

// A plugin may have these names for itself. Using one fails to compile if the wrapper has it too.
struct Step {};
struct Path {};
struct DistanceField {};
struct Extensions {};
struct Metric {};
static_assert(sizeof(Step) + sizeof(Path) + sizeof(DistanceField) + sizeof(Extensions) + sizeof(Metric) == 5);

namespace {

/// Offers every extension, and records what it is asked.
struct MockHost : MockJob {
    MockHost() : MockJob(5, 3) {
        static const warren_host_assets assets{
            sizeof assets, 0, [](const warren_job *job, const char *) { return of(job).chosen; }};
        static const warren_host_metrics metrics{
            sizeof metrics, 0,
            [](const warren_job *job, const char *key, double value) { of(job).figures[key] = value; }};
        static const warren_host_steps steps{
            sizeof steps, 0, record,
            [](const warren_job *job) -> const warren_marker *const * { return of(job).left.data(); }};
        extensions = {
            {WARREN_EXT_ASSETS, &assets}, {WARREN_EXT_METRICS, &metrics}, {WARREN_EXT_STEPS, &steps}};
        params = &fileName;
    }

    static MockHost &of(const warren_job *job) { return static_cast<MockHost &>(MockJob::of(job)); }

    static warren_status record(const warren_job *job, const warren_step *step) {
        std::string mask;
        for (int y = 0; step->mask && y < job->height; ++y)
            for (int x = 0; x < job->width; ++x)
                mask += step->mask[y * job->stride + x] ? '1' : '0';
        of(job).asked.push_back({*step, step->text, mask});
        return of(job).answer;
    }

    struct Request {
        warren_step step;
        std::string text, mask;
    };

    warren_value fileName{0, 0, ""};
    const warren_asset *chosen = nullptr;
    std::map<std::string, double> figures;
    std::vector<Request> asked;
    warren_status answer = WARREN_OK;
    std::vector<const warren_marker *> left{nullptr};
};

Params fileParams() {
    return {textParam("file", "File", nullptr, "")};
}

template <void (*Run)(Job &)>
warren_status runOn(const MockHost &host) {
    return generator<Run>("any", nullptr, nullptr, fileParams()).run(&host);
}

void measure(Job &job) {
    job.reportMetric("bytes", double(job.file("file").size()));
}

void countFiles(Job &job) {
    job.reportMetric("files", job.hasFile("file"));
}

void runTwoSteps(Job &job) {
    job.runStep("prim");
    job.runStep("braid"s);
}

void tryTwoSteps(Job &job) {
    if (!job.tryStep("prim"))
        job.tryStep("caves", [](int, int) { return true; });
}

void eachLibraryOfAProgramAnswersForItself() {
    const Library first(
        "first", nullptr,
        {filter<runTwoSteps>("steps", nullptr, nullptr, fileParams()).needing(WARREN_EXT_STEPS),
         generator<measure>("measure", nullptr, nullptr, fileParams())
             .withFile("file", "*.txt")
             .withMetric("bytes", "Bytes")});
    const Library second("second", nullptr,
                         {filter<countFiles>("count", nullptr, nullptr, fileParams()).withMetric("files")});
    const Library plain("plain", nullptr, {filter<tryTwoSteps>("try", nullptr, nullptr, fileParams())});
    const auto askFirst = first.descriptor()->get_extension, askSecond = second.descriptor()->get_extension;

    const auto files = static_cast<const warren_plugin_assets *>(askFirst(WARREN_EXT_ASSETS))->params;
    expect(files[0]->algorithm == "measure"s && files[0]->key == "file"s && files[0]->patterns == "*.txt"s &&
               !files[1],
           "the file is listed");
    const auto needs = static_cast<const warren_plugin_needs *>(askFirst(WARREN_EXT_NEEDS))->needs;
    expect(needs[0]->algorithm == "steps"s && needs[0]->extension == "warren.steps"s && !needs[1],
           "the need is listed");
    const auto bytes = static_cast<const warren_plugin_metrics *>(askFirst(WARREN_EXT_METRICS))->metrics;
    expect(bytes[0]->key == "bytes"s && bytes[0]->label == "Bytes"s && !bytes[1], "the first has its metric");
    const auto count = static_cast<const warren_plugin_metrics *>(askSecond(WARREN_EXT_METRICS))->metrics;
    expect(count[0]->algorithm == "count"s && !count[1], "the second has its own");
    expect(!askFirst("later") && !askSecond(WARREN_EXT_ASSETS) && !plain.descriptor()->get_extension,
           "what is not declared is null");
}

void aFileIsReadWholeOrAskedFor() {
    MockHost host;
    expect(runOn<measure>(host) == WARREN_BAD_INPUT &&
               host.message == "Choose a file for the parameter 'file'.",
           "a missing file is asked for");
    expect(runOn<countFiles>(host) == WARREN_OK && host.figures.at("files") == 0, "a file may be optional");
    const warren_asset asset{sizeof asset, 3, "a\0b"};
    host.chosen = &asset;
    expect(runOn<measure>(host) == WARREN_OK && host.figures.at("bytes") == 3, "a NUL does not end a file");
}

void aHostWithoutExtensionsIsCopedWith() {
    MockHost host;
    host.extensions.clear();
    expect(runOn<countFiles>(host) == WARREN_OK, "a metric and an unused file need no extension");
    host.fileName.text = "a.txt";
    expect(runOn<countFiles>(host) == WARREN_BAD_INPUT &&
               host.message.find(WARREN_EXT_ASSETS) != std::string::npos,
           "a named file is not ignored");
    expect(runOn<tryTwoSteps>(host) == WARREN_BAD_INPUT &&
               host.message.find(WARREN_EXT_STEPS) != std::string::npos,
           "a step names what it lacks");
}

void aStepReachesTheHostAsItWasDescribed() {
    MockHost host;
    const Params none;
    Job job(&host, none);
    runTwoSteps(job);
    job.runStep(Job::Step("caves").within(1, 0, 0, 3));
    job.runStep(Job::Step("caves").within(1, 0, 4, 3).withSeed(7).placingEnds(),
                [](int x, int y) { return x == y; });
    expect(host.asked.size() == 3, "an empty rectangle is not taken for the whole area");
    const warren_step plain = host.asked[0].step, full = host.asked[2].step;
    expect(host.asked[1].text == "braid" && !plain.width && !plain.mask && !plain.flags,
           "a step has the whole area");
    expect(plain.seed != host.asked[1].step.seed, "each step has a seed of its own");
    expect(full.x == 1 && full.y == 0 && full.width == 4 && full.height == 3 && full.seed == 7 &&
               full.flags == (WARREN_JOB_WANTS_START | WARREN_JOB_WANTS_GOAL),
           "the options are passed on");
    expect(host.asked[2].mask == "100000100000100", "the mask is indexed like the tiles");
}

void onlyARefusalCanBeTriedAgain() {
    for (const warren_status answer : {WARREN_BAD_INPUT, WARREN_FAILED, WARREN_CANCELLED}) {
        MockHost host;
        host.answer = answer;
        expect(runOn<runTwoSteps>(host) == answer && host.asked.size() == 1, "runStep ends the run");
        expect(host.message.empty(), "the step's message stands");
        const bool refused = answer == WARREN_BAD_INPUT;
        expect(runOn<tryTwoSteps>(host) == (refused ? WARREN_OK : answer) &&
                   host.asked.size() == (refused ? 3 : 2),
               "tryStep goes on only after a refusal");
    }
}

void theCurrentMarkersAreTheHostsOrElseTheJobs() {
    MockHost host;
    const warren_marker own{}, added{};
    const std::vector before{&own}, after{&own, &added};
    host.markers = before.data();
    host.marker_count = 1;
    host.left = {&own, &added, nullptr};
    const Params none;
    const Job job(&host, none);
    expect(job.currentMarkers() == after, "a step's markers are listed");
    host.extensions.clear();
    expect(job.currentMarkers() == before, "without steps the job's are");
}

} // namespace

int main() {
    bool passed = passes("libraries", eachLibraryOfAProgramAnswersForItself);
    passed &= passes("files", aFileIsReadWholeOrAskedFor);
    passed &= passes("old host", aHostWithoutExtensionsIsCopedWith);
    passed &= passes("steps", aStepReachesTheHostAsItWasDescribed);
    passed &= passes("refusals", onlyARefusalCanBeTriedAgain);
    passed &= passes("markers", theCurrentMarkersAreTheHostsOrElseTheJobs);
    return passed ? 0 : 1;
}
