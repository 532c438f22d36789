package upgrade

import "regexp"

// gmOnlySkirmishText matches the headlines that tell of the GM's own doings, or of what may be a hidden foe's roll.
var gmOnlySkirmishText = regexp.MustCompile(`^(For the GM|Overruled): ` +
	`|^(The GM changes the dice|The order of play is settled)\.$`)

// skirmishScores matches the parts of a headline that give away someone's scores: a change of Initiative, or a speed.
// An old entry does not say whose they are, so they go for PCs too.
var skirmishScores = regexp.MustCompile(`: Initiative (stays|\S+ \S+ becomes) \S+ [+-]\d+|, \d+ paces`)

// lostAction matches an action that is lost, with the reason, which may be a rule that only the GM could apply.
var lostAction = regexp.MustCompile(`(the action is lost), as [^;]*[^;.]`)

// skirmishEvents picks out what the players may read of an old entry of a skirmish.
// An order that the GM allowed against the rules reads like any other.
func skirmishEvents(entry oldFightEntry) []event {
	if gmOnlySkirmishText.MatchString(entry.Text) {
		return nil
	}
	text := skirmishScores.ReplaceAllString(entry.Text, "")
	return publicLines(lostAction.ReplaceAllString(text, "$1"))
}
