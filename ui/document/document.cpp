#include "ui/document/document.h"

#include <algorithm>
#include <tuple>

#include "model/discovery/starter_suite.h"
#include "model/suite/lint.h"
#include "model/suite/yaml_write.h"

namespace rowgate::ui {
namespace {

/// Rewrites the relative paths in `text` for a suite moved from `from` to `to`.
std::string rebaseSuiteText(const std::string& text, const Path& from, const Path& to) {
    if (from.parent_path() == to.parent_path()) return text;
    YamlNode root = parseYaml(text);
    rebasePaths(root, from, to);
    return rewriteYaml(text, root);
}

Message joinMessagesAt(const std::vector<SuiteDiagnostic>& errors, Origin origin) {
    std::vector<Message> texts;
    for (const SuiteDiagnostic& entry : errors) {
        if (entry.origin == origin)
            texts.push_back(entry.error.formText.empty() ? entry.error.text : entry.error.formText);
    }
    return Message::join(texts);
}

/// False if the file at `path` is unreadable.
bool hasOtherText(const Path& path, const std::string& text) {
    return tryInvoke([&] { return readSuiteText(path); }).value_or(text) != text;
}

std::vector<std::filesystem::file_time_type> getModificationTimes(const std::vector<Path>& files) {
    std::vector<std::filesystem::file_time_type> times;
    std::error_code ignored;
    for (const Path& file : files) times.push_back(last_write_time(file, ignored));
    return times;
}

}  // namespace

/// Both undo and redo swap `otherText_` with the document's text.
class Document::EditCommand final : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& label, std::string text, QString mergeKey)
        : QUndoCommand(label),
          document_(document),
          otherText_(std::move(text)),
          path_(document.path_),
          mergeKey_(std::move(mergeKey)) {}

    void undo() override { redo(); }

    void redo() override {
        std::string text = rebaseSuiteText(otherText_, path_, document_.path_);
        otherText_ = document_.text_;
        path_ = document_.path_;
        document_.setText(std::move(text));
    }

    [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* next) override {
        return dynamic_cast<const EditCommand*>(next)->mergeKey_ == mergeKey_;
    }

private:
    Document& document_;
    std::string otherText_;
    Path path_;
    QString mergeKey_;
};

void Document::createForTable(const Path& table) {
    const std::string text = createStarterSuite(isAddress(table) ? table : getLocalPath(table).filename());
    replaceSuite(getLocalPath(table).replace_extension(".yaml"), false, text, text);
}

void Document::open(const Path& path) {
    const std::string text = readSuiteText(path);
    replaceSuite(absolute(path), true, text, text);
}

void Document::restore(const Path& path, bool hasFile, const std::string& text) {
    replaceSuite(path, hasFile, hasFile ? tryInvoke([&] { return readSuiteText(path); }).value_or("") : "", text);
    markNewNumbers(tryInvoke([&] { return parseYaml(savedText_); }).value_or(YamlNode()), root_);
    if (!typedNumbers_.empty()) setText(text_);
}

void Document::replaceSuite(Path path, bool hasFile, std::string savedText, std::string text) {
    std::ignore = parseSuite(text, path);
    path_ = std::move(path);
    hasFile_ = hasFile;
    savedText_ = std::move(savedText);
    undoStack_.clear();
    overrides_ = {};
    typedNumbers_.clear();
    emit replaced();
    setText(std::move(text));
}

void Document::saveAs(const Path& path) {
    std::error_code ignored;
    if (equivalent(path, getSuite().table, ignored))
        throw ErrorListException(
            {Message::tr("This is the table itself. Give the suite another name."), path.string()});
    if (ambiguousNumber_) throw ErrorListException({ambiguousNumber_->getQuestion()});
    std::string text = rebaseSuiteText(text_, path_, absolute(path));
    saveFile(path, text);
    path_ = absolute(path);
    hasFile_ = true;
    savedText_ = text;
    undoStack_.setClean();  // Prevents later edits from merging with earlier ones.
    setText(std::move(text));
}

void Document::reload() {
    std::string text = readSuiteText(path_);
    std::ignore = parseSuite(text, path_);
    savedText_ = text;
    undoStack_.push(new EditCommand(*this, tr("Reload the suite"), std::move(text), {}));
}

bool Document::isChangedOnDisk() const {
    return hasFile_ && hasOtherText(path_, savedText_);
}

std::optional<std::string> Document::getEditedText(const Edit& change) {
    Result<std::string> text = tryInvoke([&] {
        YamlNode edited = root_;
        change(edited);
        return rewriteYaml(text_, edited);
    });
    if (!text) {
        emit editRejected(text.error());
        emit changed();  // Reverts the editors to the document's values.
    }
    if (!text || *text == text_) return {};
    return std::move(*text);
}

void Document::edit(const QString& label, const Edit& change, const QString& mergeKey) {
    if (std::optional<std::string> text = getEditedText(change))
        undoStack_.push(new EditCommand(*this, label, std::move(*text), mergeKey));
}

void Document::editTyped(const QString& label, const Edit& change, const QString& mergeKey) {
    const auto changeAndMark = [&](YamlNode& root) {
        change(root);
        markNewNumbers(root_, root);
    };
    edit(label, changeAndMark, mergeKey);
}

void Document::markNewNumbers(const YamlNode& before, const YamlNode& after) {
    const std::vector<AmbiguousNumber> known = findAmbiguousNumbers(before, getSuite().fields);
    for (const AmbiguousNumber& number : findAmbiguousNumbers(after, getSuite().fields)) {
        if (!std::ranges::contains(known, number)) typedNumbers_.emplace(number.key, number.text);
    }
}

void Document::addAmbiguityErrors() {
    ambiguousNumber_.reset();
    if (typedNumbers_.empty()) return;
    for (const AmbiguousNumber& number : findAmbiguousNumbers(root_, getSuite().fields)) {
        if (!typedNumbers_.contains({number.key, number.text})) continue;
        // The ambiguity error replaces the other errors with the same origin.
        std::erase_if(loaded_.errors, [&](const SuiteDiagnostic& error) { return error.origin == number.origin; });
        loaded_.errors.push_back({{number.getQuestion()}, number.origin});
        if (!ambiguousNumber_) ambiguousNumber_ = number;
    }
}

void Document::amendLastEdit(const Edit& change) {
    std::optional<std::string> text = getEditedText(change);
    if (!text) return;
    if (!hasFile_ && !isModified()) savedText_ = *text;
    setText(std::move(*text));
}

void Document::setText(std::string text) {
    pollJob_.discard();  // Its result would describe the previous path, saved text and rule files.
    text_ = std::move(text);
    root_ = parseSuite(text_, path_);
    // An edit may have removed an overridden parameter or lookup.
    const Suite declared = overrides_ == Overrides() ? Suite() : loadSuite(root_, path_).suite;
    std::erase_if(overrides_.params, [&](const auto& entry) {
        return std::ranges::none_of(declared.params, [&](const auto& param) { return param.first == entry.first; });
    });
    std::erase_if(overrides_.lookups, [&](const auto& entry) {
        return !std::ranges::contains(declared.lookups, entry.first, &Lookup::name);
    });
    loaded_ = loadSuite(root_, path_, overrides_);
    addAmbiguityErrors();
    ruleFileTimes_ = getModificationTimes(getSuite().ruleFiles);
    warnings_.reset();
    emit changed();
}

void Document::setOverrides(Overrides overrides) {
    overrides_ = std::move(overrides);
    setText(text_);
}

void Document::pollFiles() {
    if (pollJob_.isRunning()) return;
    pollJob_.start(
        [hasFile = hasFile_, path = path_, savedText = savedText_, ruleFiles = getSuite().ruleFiles](Progress&) {
            return std::pair(hasFile && hasOtherText(path, savedText), getModificationTimes(ruleFiles));
        },
        [this](const auto& result) {
            if (!result) return;
            if (result->second != ruleFileTimes_) setText(text_);
            emit filesPolled(result->first);
        });
}

bool Document::hasMissingValues() const {
    return std::ranges::any_of(
        getErrors(), [](const SuiteDiagnostic& error) { return error.error.cause == Error::Cause::MissingParameter; });
}

bool Document::hasOwnTests() const {
    return !root_["tests"].items.empty() || std::ranges::any_of(getSuite().tests, [](const Test& test) {
        return test.isExplicit() || (test.origin.part == Origin::Part::Column && !test.isTypeTest());
    });
}

Message Document::getWarningAt(Origin origin) const {
    if (!warnings_) warnings_ = lintSuite(loaded_);
    return joinMessagesAt(*warnings_, origin);
}

Message Document::getErrorAt(Origin origin) const {
    return joinMessagesAt(getErrors(), origin);
}

}  // namespace rowgate::ui
