#pragma once

#include <QObject>
#include <QUndoStack>
#include <set>

#include "model/suite/edits.h"
#include "model/suite/load.h"
#include "ui/common/background_job.h"
#include "ui/document/ambiguous_number.h"

namespace rowgate::ui {

/// The open suite. Its YAML text is authoritative, which preserves formatting. Every edit is undoable. GUI thread.
class Document : public QObject {
    Q_OBJECT

public:
    /// Creates an unsaved suite with no columns.
    void createForTable(const Path& table);

    /// Both throw on failure and leave the document unchanged.
    void open(const Path& path);
    void saveAs(const Path& path);

    /// Opens `text` as unsaved changes to the suite at `path`.
    void restore(const Path& path, bool hasFile, const std::string& text);

    /// Consecutive edits with the same non-empty `mergeKey` form one undo step.
    void edit(const QString& label, const Edit& change, const QString& mergeKey = {});

    /// Like `edit`, for typed input: a new ambiguous number is an error until it is replaced.
    void editTyped(const QString& label, const Edit& change, const QString& mergeKey = {});

    /// The first unresolved ambiguous number from typed input.
    [[nodiscard]] const std::optional<AmbiguousNumber>& getAmbiguousNumber() const { return ambiguousNumber_; }

    /// Applies `change` as part of the last edit, or of the initial text, without adding an undo step.
    void amendLastEdit(const Edit& change);

    /// Overrides are not stored in the text, and are cleared when another suite is opened.
    void setOverrides(Overrides overrides);
    /// Reads the suite file and the rule files' modification times on a worker thread, unless a poll is in progress.
    /// Loads the suite again if a rule file has changed, then emits `filesPolled`.
    void pollFiles();
    /// Replaces the text with the file's, as an undoable edit. Throws if the file is not a suite.
    void reload();

    [[nodiscard]] bool isOpen() const { return !text_.empty(); }
    [[nodiscard]] bool hasFile() const { return hasFile_; }
    [[nodiscard]] bool isModified() const { return text_ != savedText_; }

    /// Whether the file differs from the text last read or saved.
    [[nodiscard]] bool isChangedOnDisk() const;

    /// The default save path if `hasFile` is false.
    [[nodiscard]] const Path& getPath() const { return path_; }
    [[nodiscard]] const std::string& getText() const { return text_; }
    [[nodiscard]] const YamlNode& getRoot() const { return root_; }

    /// Omits the invalid parts of the suite.
    [[nodiscard]] const Suite& getSuite() const { return loaded_.suite; }
    [[nodiscard]] const std::vector<SuiteDiagnostic>& getErrors() const { return loaded_.errors; }
    [[nodiscard]] Message getErrorAt(Origin origin) const;

    /// Returns the lint warnings for `origin`.
    [[nodiscard]] Message getWarningAt(Origin origin) const;
    [[nodiscard]] bool hasMissingValues() const;
    /// Whether the suite checks more than the columns' presence and types.
    [[nodiscard]] bool hasOwnTests() const;
    [[nodiscard]] const Overrides& getOverrides() const { return overrides_; }
    [[nodiscard]] QUndoStack& getUndoStack() { return undoStack_; }

signals:
    /// Another suite was opened. `changed` follows.
    void replaced();
    void changed();
    void editRejected(const Errors& errors);
    void filesPolled(bool isChangedOnDisk);

private:
    class EditCommand;

    void replaceSuite(Path path, bool hasFile, std::string savedText, std::string text);
    void markNewNumbers(const YamlNode& before, const YamlNode& after);
    void addAmbiguityErrors();
    void setText(std::string text);
    [[nodiscard]] std::optional<std::string> getEditedText(const Edit& change);

    Path path_;
    bool hasFile_ = false;
    std::string text_;
    std::string savedText_;
    YamlNode root_;
    Overrides overrides_;
    LoadedSuite loaded_;
    std::vector<std::filesystem::file_time_type> ruleFileTimes_;
    mutable std::optional<std::vector<SuiteDiagnostic>> warnings_;
    std::set<std::pair<std::string, std::string>> typedNumbers_;  // Key and text of each ambiguous number.
    std::optional<AmbiguousNumber> ambiguousNumber_;
    QUndoStack undoStack_;
    BackgroundJob pollJob_;
};

}  // namespace rowgate::ui
