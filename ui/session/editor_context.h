#pragma once

#include <QObject>

#include "model/discovery/proposals.h"
#include "ui/document/document.h"
#include "ui/session/finding_cache.h"
#include "ui/session/lookup_headers.h"
#include "ui/session/profile_cache.h"
#include "ui/session/run_log.h"
#include "ui/session/selection.h"
#include "ui/session/session.h"

namespace rowgate::ui {

/// The state shared by the panes of one window. Panes depend on it, never on each other.
class EditorContext : public QObject {
    Q_OBJECT
public:
    Document document;
    Session session{document};
    ProfileCache profiles{document, session};
    FindingCache findings{document, session, profiles};
    Selection selection{document, session};
    LookupHeaders lookupHeaders{document};
    RunLog runLog{document, session};

    /// Adds a test to the suite and selects it.
    void addTest(const Proposal& proposal);

    /// Applies `finding` to the suite as one undo step, and selects the result.
    void acceptFinding(const Finding& finding);

    /// Adds and selects a default test of `kind`, on the selected column if its type is compatible.
    void addDefaultTest(std::string_view kind);

    /// Sets `key` in the suite's `read` section. An inferred schema that is unmodified is inferred again.
    void setReadOption(const std::string& key, const YamlNode& value);

signals:
    void statusMessagePosted(const QString& text);
};

}  // namespace rowgate::ui
