package upgrade

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// gmOnlyD20Text matches the headlines that tell an onlooker nothing, or what they could not know.
	gmOnlyD20Text = regexp.MustCompile(`^Round \d+ ends\.$|^The results are applied( to the roster)?\.$` +
		`| has [\d,]+ (round|hour)s? to live\.$| (has their mind read|keeps their mind shut)\.$`)
	plotsRevealedText = regexp.MustCompile(`^Round (\d+): the plots are revealed\.$`)
	// plotWorking matches the modifiers in the line that reveals a plot.
	plotWorking = regexp.MustCompile(` \([+-]?\d+ to hit\)|; [+-]\d+ from the GM`)
	// passLine matches the line that names a secret pass, which the headline then repeats.
	passLine = regexp.MustCompile(`^(.+ makes )(.+)\.$`)
)

// d20Secrets are the parts of a headline that give away someone's figures or a side's number, with what to put in their place.
// An old entry does not say whose figures they are, so they go for PCs too.
var d20Secrets = []struct {
	secret *regexp.Regexp
	public string
}{
	{regexp.MustCompile(` and \d+ others`), " and others"},
	{regexp.MustCompile(` is healed of \d+`), " is healed"},
	{regexp.MustCompile(`(but does no harm) without \w+`), "$1"},
	{regexp.MustCompile(`(is untouched), having .+\.$`), "$1."},
	{regexp.MustCompile(`^([^:]+ uses [^:]+): .+$`), "$1."},
	{regexp.MustCompile(` will die in [\d,]+ turns?\.`), " fails the save."},
}

// d20Events picks out what the players may read of an old entry of a duel or melee.
func d20Events(entry oldFightEntry) []event {
	if entry.Overruled || gmOnlyD20Text.MatchString(entry.Text) {
		return nil
	}
	if reveal := plotsRevealedText.FindStringSubmatch(entry.Text); reveal != nil {
		return revealedPlots(reveal[1], entry.Lines)
	}
	if made, isPass := passMade(entry); isPass {
		return []event{made}
	}
	text := entry.Text
	for _, s := range d20Secrets {
		text = s.secret.ReplaceAllString(text, s.public)
	}
	return publicLines(text)
}

// revealedPlots tells of a reveal, whose first two lines are the plots.
func revealedPlots(round string, lines []string) []event {
	number, _ := strconv.Atoi(round)
	events := []event{{Kind: "plots-revealed", Figures: map[string]int{"round": number}, Audience: "everyone"}}
	for _, line := range lines[:min(len(lines), 2)] {
		events = append(events, publicLines(plotWorking.ReplaceAllString(line, ""))...)
	}
	return events
}

// passMade tells of a secret pass without its name, which is kept beside the text for players who come to know it.
func passMade(entry oldFightEntry) (made event, isPass bool) {
	for _, line := range entry.Lines {
		parts := passLine.FindStringSubmatch(line)
		if parts == nil {
			continue
		}
		opening, pass := parts[1], parts[2]
		if damage, repeated := strings.CutPrefix(entry.Text, opening+pass); repeated {
			return event{Kind: "untyped", What: pass, Text: opening + "a secret pass" + damage, Audience: "everyone"}, true
		}
	}
	return event{}, false
}
