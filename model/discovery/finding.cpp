#include "model/discovery/finding.h"

#include "model/discovery/proposals.h"

namespace rowgate {

Origin Finding::addToSuite(YamlNode& root) const {
    if (edit) edit(root);
    if (!test.isBlank()) return Proposal{test}.addToSuite(root);
    return columns.empty() ? Origin() : Origin{Origin::Part::Column, columns.front()};
}

bool Finding::isCoveredBy(const Suite& suite, const YamlNode& root) const {
    if (!canBeAccepted() || (!test.isBlank() && !isTestCovered(suite, root, test))) return false;
    if (!edit) return true;
    YamlNode edited = root;
    edit(edited);
    return edited == root;
}

Message Finding::describeCount() const {
    if (isTableLevel) return {};
    const auto rowCount = static_cast<std::int64_t>(count);
    return isSampled ? Message::tr("%# [row|rows] of a sample", nullptr, rowCount)
                     : Message::tr("%# [row|rows]", nullptr, rowCount);
}

}  // namespace rowgate
