#include "model/discovery/suggest.h"

#include <algorithm>
#include <utility>

#include "model/base/text.h"
#include "model/discovery/column_advice.h"
#include "model/discovery/deliveries.h"
#include "model/discovery/personal_data.h"
#include "model/discovery/starter_suite.h"
#include "model/execution/binding.h"
#include "model/suite/load.h"
#include "model/suite/yaml_write.h"
#include "model/value/format_inference.h"

namespace rowgate {
namespace {

/// Explains the inferred type and its unreadable cells, or asks about an ambiguous format.
Message describeTypeGuess(const ColumnGuess& guess, const ColumnProfile& profile) {
    if (guess.isAmbiguous()) {
        return Message::join({guess.getQuestion(), Message::tr("Add {%1} or {%2}.")
                                                       .arg(formatOptions(getFormatOptions(guess.formats[0])))
                                                       .arg(formatOptions(getFormatOptions(guess.formats[1])))});
    }
    if (profile.type == Type::Text) return {};
    if (profile.unreadable == 0) return Message::tr("Every value is %1.").arg(describe(profile.type));
    std::vector<std::string> examples;
    for (const CountedValue& value : profile.unreadableValues) examples.push_back(quote(value.text));
    return Message::tr("%1 of the values read as %2. It would quarantine %# [row|rows]: %3.", nullptr,
                       static_cast<std::int64_t>(profile.unreadable))
        .arg(formatPercent(profile.valid, profile.valid + profile.unreadable))
        .arg(describe(profile.type))
        .arg(formatList(examples, 3));
}

std::vector<const ColumnProfile*> getProfilePointers(const std::vector<ColumnProfile>& profiles) {
    std::vector<const ColumnProfile*> pointers;
    for (const ColumnProfile& profile : profiles) pointers.push_back(&profile);
    return pointers;
}

/// A suite with an inferred schema, to which suggestions are added.
class SuiteDraft {
public:
    SuiteDraft(const Table& table, const YamlNode& read, Progress& progress)
        : table_(table),
          progress_(progress),
          survey_(surveyTable(table, progress)),
          text_(createStarterSuite(table.getSource().getPath())),
          root_(parseYaml(text_)) {
        for (const YamlNode& option : read.items) setInSection(root_, "read", option.key, option);
        root_.set("schema", createSchemaNode(survey_.guesses));
        for (std::size_t column = 0; column < survey_.guesses.size(); ++column) describeColumn(column);
    }

    [[nodiscard]] const std::vector<Message>& getQuestions() const { return questions_; }

    [[nodiscard]] Inspection inspect() const {
        return inspectTable(root_, table_, getProfilePointers(survey_.profile.columns), progress_);
    }

    /// Applies the recommended schema changes, and returns the tests to add to the resulting schema.
    std::vector<Proposal> proposeTests() {
        Inspection inspection = inspect();
        const Suite before = loadSuite(root_, {}).suite;
        inspection.findings.append_range(inspection.rules);
        bool isEdited = false;
        for (const Finding& finding : inspection.findings) {
            if (!finding.edit || !finding.isRecommended) continue;
            appendComment(finding.addToSuite(root_), {finding.sentence});
            isEdited = true;
        }
        if (!isEdited) return std::move(inspection.proposals);
        updateProfiles(before);
        return inspect().proposals;
    }

    void markOptionalColumns(const std::vector<bool>& isRequiredByPosition) {
        for (std::size_t column = 0; column < survey_.guesses.size(); ++column) {
            if (!isRequiredByPosition[survey_.guesses[column].position])
                getColumnsNode(root_).items[column].set("presence", YamlNode::makeScalar("optional"));
        }
    }

    /// A key need only be unique within one delivery, so this replaces the `unique` tests among `proposals`, which are
    /// for the combined table, with those of the last delivery that hold in the others too.
    void replaceKeyProposals(std::vector<Proposal>& proposals, std::span<const Table> deliveries) const {
        const auto isKey = [](const Proposal& proposal) { return proposal.test["kind"].text == "unique"; };
        std::vector<Proposal> keys = proposeForDelivery(deliveries.back());
        std::erase_if(keys, std::not_fn(isKey));
        for (const Table& delivery : deliveries.first(deliveries.size() - 1)) {
            const std::uint64_t rowCount = delivery.getBlockIndex(progress_).rows.size();
            std::vector<Proposal> confirmed;
            for (Proposal& key : evaluateProposals(keys, root_, delivery, progress_)) {
                if (!isSmallFraction(key.failingRowCount, rowCount, 5)) continue;
                key.failingRowCount += std::ranges::find(keys, key.test, &Proposal::test)->failingRowCount;
                confirmed.push_back(std::move(key));
            }
            keys = std::move(confirmed);
        }
        // In the combined table a key looks like a category, or like the determinant of every other column.
        std::erase_if(proposals, [&](const Proposal& proposal) {
            const YamlNode& columns = proposal.test[proposal.test["kind"].text == "in_set" ? "column" : "determinant"];
            return isKey(proposal) || std::ranges::any_of(keys, [&](const Proposal& key) {
                       return key.test["columns"].getTexts() == columns.getTexts();
                   });
        });
        proposals.insert_range(proposals.begin(), keys);
    }

    SuggestedSuite finish(std::vector<Proposal> proposals) {
        std::ranges::stable_partition(proposals, &Proposal::recommended);
        for (Proposal& proposal : proposals) {
            if (!proposal.recommended) proposal.test.set("enabled", YamlNode::makeScalar("false"));
            appendComment(proposal.addToSuite(root_),
                          {proposal.reason, proposal.recommended ? proposal.describeEffect() : Message()});
        }
        return {rewriteYaml(std::move(text_), root_), std::move(questions_)};
    }

private:
    void describeColumn(std::size_t column) {
        const ColumnGuess& guess = survey_.guesses[column];
        const ColumnProfile& profile = survey_.profile.columns[column];
        const Origin origin{Origin::Part::Column, column};
        Message note = describeTypeGuess(guess, profile);
        if (isLikelyPersonal(guess.name, &profile)) {
            getNodeAt(root_, origin).set("sensitive", YamlNode::makeScalar("true"));
            appendComment(origin, {Message::tr("It looks personal, so its values are masked in reports.")});
            note = guess.isAmbiguous()
                       ? Message::tr("The format of %1 is ambiguous, so it is text until you set its type.")
                             .arg(quote(guess.name))
                       : Message();
        }
        appendComment(origin, {note});
        if (guess.isAmbiguous()) questions_.push_back(note);
    }

    void appendComment(Origin origin, std::vector<Message> sentences) {
        std::string& comment = getNodeAt(root_, origin).comment;
        if (!comment.empty()) sentences.insert(sentences.begin(), Message::fromText(comment));
        comment = Message::join(std::move(sentences)).toString();
    }

    /// Profiles the columns again that are not read as in `before`.
    void updateProfiles(const Suite& before) {
        const Suite suite = loadSuite(root_, {}).suite;
        std::vector<std::size_t> changed;
        std::vector<ColumnReadSpec> specs;
        for (std::size_t column = 0; column < survey_.guesses.size(); ++column) {
            if (suite.columns[column].identity == before.columns[column].identity) continue;
            changed.push_back(column);
            specs.push_back({survey_.guesses[column].position, suite.fields[column].format, suite.read.trim});
        }
        if (changed.empty()) return;
        TableProfile profile = profileTable(table_, specs, progress_);
        for (std::size_t index = 0; index < changed.size(); ++index)
            survey_.profile.columns[changed[index]] = std::move(profile.columns[index]);
    }

    [[nodiscard]] std::vector<Proposal> proposeForDelivery(const Table& delivery) const {
        const Suite suite = loadSuite(root_, {}).suite;
        const Binding binding = bindColumns(suite, delivery.getLayout());
        std::vector<ColumnReadSpec> specs;
        for (std::size_t column = 0; column < suite.fields.size(); ++column) {
            if (binding.isBound(column)) specs.push_back({binding.getPosition(column), suite.fields[column].format});
        }
        const TableProfile profile = profileTable(delivery, specs, progress_);
        std::vector<const ColumnProfile*> profiles;
        for (std::size_t column = 0, next = 0; column < suite.fields.size(); ++column)
            profiles.push_back(binding.isBound(column) ? &profile.columns[next++] : nullptr);
        return inspectTable(root_, delivery, profiles, progress_).proposals;
    }

    const Table& table_;
    Progress& progress_;
    TableSurvey survey_;
    std::string text_;
    YamlNode root_;
    std::vector<Message> questions_;
};

}  // namespace

SuggestedSuite suggestSuite(const Table& table, const YamlNode& read, Progress& progress) {
    SuiteDraft draft(table, read, progress);
    return draft.finish(draft.proposeTests());
}

SuggestedSuite suggestSuite(std::span<const Table> deliveries, const YamlNode& read, Progress& progress) {
    if (deliveries.size() == 1) return suggestSuite(deliveries.front(), read, progress);
    const CombinedDeliveries combined = combineDeliveries(deliveries, progress);
    SuiteDraft draft(combined.table, read, progress);
    draft.markOptionalColumns(combined.isInEveryDelivery);
    std::vector<Proposal> proposals = draft.proposeTests();
    draft.replaceKeyProposals(proposals, deliveries);
    return draft.finish(std::move(proposals));
}

InferredInspection inspectWithoutSuite(const Table& table, const YamlNode& read, Progress& progress) {
    const SuiteDraft draft(table, read, progress);
    return {draft.inspect(), draft.getQuestions()};
}

}  // namespace rowgate
