#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

namespace rowgate::ui::test {
namespace {

using IncludeGraph = std::map<std::string, std::set<std::string>>;

/// Maps each subdirectory of `ui` to the other subdirectories whose headers it includes.
IncludeGraph readIncludeGraph() {
    constexpr std::string_view prefix = "#include \"ui/";
    const std::filesystem::path root = ROWGATE_SOURCE_DIR "/ui";
    IncludeGraph graph;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (!entry.is_regular_file()) continue;
        const std::string directory = entry.path().lexically_relative(root).begin()->string();
        std::ifstream file(entry.path());
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with(prefix)) continue;
            line.erase(0, prefix.size());
            graph[directory].insert(line.substr(0, line.find('/')));
        }
        graph[directory].erase(directory);
    }
    return graph;
}

/// Removes every directory that does not depend on a cycle.
IncludeGraph removeAcyclicDirectories(IncludeGraph graph) {
    const auto isInGraph = [&](const std::string& directory) { return graph.contains(directory); };
    while (std::erase_if(graph, [&](const auto& node) { return std::ranges::none_of(node.second, isInGraph); }) > 0) {
    }
    return graph;
}

TEST(IncludeGraph, UiDirectoriesHaveNoCycle) {
    IncludeGraph graph = readIncludeGraph();
    EXPECT_THAT(removeAcyclicDirectories(graph), testing::IsEmpty());

    graph["document"].insert("session");
    EXPECT_TRUE(removeAcyclicDirectories(graph).contains("document"));
}

}  // namespace
}  // namespace rowgate::ui::test
