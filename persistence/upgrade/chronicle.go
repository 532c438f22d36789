package upgrade

import (
	"encoding/json"
	"regexp"
	"strings"
)

// oldChronicleEntry is a row of the chronicle in format 1.
type oldChronicleEntry struct {
	Kind  string            `json:"kind"`
	Text  string            `json:"text"`
	Lines []string          `json:"lines"`
	Rolls []json.RawMessage `json:"rolls"`
}

func chronicleEntry(_ Campaign, row Row) error {
	entry, err := read[oldChronicleEntry](row)
	if err != nil {
		return err
	}
	return write(row, "events", chronicleEvents(entry))
}

// chronicleEvents picks out what the players may read of an old entry, should it be about a visible PC or about nobody.
func chronicleEvents(entry oldChronicleEntry) []event {
	switch entry.Kind {
	case "note", "overrule":
		return nil
	case "night", "story", "feat", "fee", "dues", "ransom", "treasure", "sundry":
		return publicLines(entry.Text)
	}
	if strings.HasPrefix(entry.Text, "Called off (") {
		return nil
	}
	lines := []string{withoutSecrets(entry.Text)}
	for _, line := range entry.Lines {
		// The working of a Recovery roll has the physician's score, and that of a group's bonus counts its members.
		isWorking := entry.Kind == "fighting" && len(entry.Rolls) > 0 || strings.HasPrefix(line, "Group Training Bonus: ")
		if !isWorking {
			lines = append(lines, strings.TrimSuffix(withoutSecrets(line), ".")+".")
		}
	}
	return publicLines(lines...)
}

// chronicleSecrets are the phrases with which format 1 gave something away, and what the players read instead.
var chronicleSecrets = []struct {
	phrase  *regexp.Regexp
	instead string
}{
	{regexp.MustCompile(` cannot make out how .* is done\.$`), " cannot make out how a secret pass is done."},
	{regexp.MustCompile(` is in disgrace for letting .* steal .*$`), " is in disgrace for letting a secret pass be stolen."},
	// The number may count hidden characters.
	{regexp.MustCompile(` and \d+ others\b`), " and others"},
	// A leader's XP may be nothing but the enemy's AP.
	{regexp.MustCompile(`, and earns [\d,]+ XP\.$`), ", and earns XP."},
}

func withoutSecrets(line string) string {
	for _, secret := range chronicleSecrets {
		line = secret.phrase.ReplaceAllString(line, secret.instead)
	}
	return line
}
