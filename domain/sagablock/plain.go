package sagablock

import (
	"html"
	"regexp"
	"strings"
)

var (
	headingTag = regexp.MustCompile(`(?i)<h\d[^>]*>`)
	breakTag   = regexp.MustCompile(`(?i)<br ?/?>|</(?:p|h\d|li|div)>`)
	otherTag   = regexp.MustCompile(`<!--.*?-->|</?[a-zA-Z][^<>]*>`)
	link       = regexp.MustCompile(`!?\[([^\[\]]*)\]\((?:<[^>]*>|[^()]*)\)`)
	// boldLabel is a label that is set in bold, and has no colon.
	boldLabel = regexp.MustCompile(`(?i)^[> ]*\*\*(` + labels + `)\*\* *([^: ]|$)`)
	boldLine  = regexp.MustCompile(`^[> ]*\*\*([^*:]+)\*\* *$`)
	marks     = strings.NewReplacer(
		"*", "", "_", "", `\`, "", "\u00ad", "", "\u00a0", " ", "\t", " ",
		"–", "-", "−", "-", "—", "-", "‑", "-", "‐", "-", "‒", "-")
)

// plainLines takes Markdown and HTML off a line, which a tag may break into several. A heading, or a line in bold, starts with "#".
func plainLines(line string) []string {
	if strings.Contains(line, "](") {
		line = link.ReplaceAllString(line, "$1")
	}
	if strings.Contains(line, "<") {
		line = breakTag.ReplaceAllString(headingTag.ReplaceAllString(line, "\n#"), "\n")
		line = strings.Trim(otherTag.ReplaceAllString(line, ""), "\n ")
	}
	if strings.Contains(line, "**") {
		line = boldLine.ReplaceAllString(boldLabel.ReplaceAllString(line, "$1: $2"), "#$1")
	}
	lines := strings.Split(marks.Replace(html.UnescapeString(line)), "\n")
	for i := range lines {
		lines[i] = strings.Trim(lines[i], "> ")
	}
	return lines
}
