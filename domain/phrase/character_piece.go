package phrase

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// role is the part that a piece plays in a character's line.
type role int

const (
	notKnown role = iota
	// A link is a word such as "with" or "the", and a quotation a name or a note.
	link
	quotation
	aClass
	// A fact is a figure or a word such as "NPC". Weapons and steeds are apart from other kit, since a name may be one.
	aFact
	nameableKit
	otherKit
)

// piece is a word of a character's line, or several that say one thing.
type piece struct {
	role role
	text string
	// start and end are its place in the line, and clause counts the commas before it.
	start, end, clause int
	// say writes it on the draft. A draft may be told only one thing for each topic.
	say   func(*draft) error
	topic string
	// isDoubted marks a known word that was not taken, because of its neighbour.
	isDoubted bool
}

func (p piece) isKit() bool { return p.role == nameableKit || p.role == otherKit }

func (p piece) isClass() bool { return p.role == aClass }

func (p piece) hasDigit() bool { return strings.ContainsAny(p.text, "0123456789") }

func (p piece) isLowerCase() bool {
	first, _ := utf8.DecodeRuneInString(p.text)
	return unicode.IsLower(first)
}

var (
	clauseBreak      = regexp.MustCompile(`^(?:[,;:|—]|[-–.] )`)
	initialAndNumber = regexp.MustCompile(`^\pL ?\d`)
	// unknownWord takes in whatever is joined to a word, so that "half-elf" and "15/12/14" are marked whole.
	unknownWord = regexp.MustCompile(`^[^ ,;:|—()\[\]]+`)
)

// cut cuts a tidy line into pieces. Only spaces and punctuation belong to none.
func (w *sheetWords) cut(line string) (pieces []piece) {
	clause := 0
	for start := 0; start < len(line); {
		rest := line[start:]
		if mark := clauseBreak.FindString(rest); mark != "" {
			clause++
			start += len(mark)
			continue
		}
		p := w.next(rest, start == 0)
		// A hyphen straight after a word is no minus sign.
		isHyphen := rest[0] == '-' && start > 0 && !strings.ContainsRune(" ,;:(", rune(line[start-1]))
		if isHyphen || p.role == notKnown && strings.ContainsRune(" ()[]/&.", rune(rest[0])) {
			start++
			continue
		}
		// After a class, "C15" is more likely a score than a cleric, unless a stroke joins the two.
		if p.role == aClass && initialAndNumber.MatchString(rest) && slices.ContainsFunc(pieces, piece.isClass) && line[start-1] != '/' {
			p = piece{}
		}
		if p.role == notKnown {
			p.end = len(unknownWord.FindString(rest))
		}
		if p.role != quotation {
			p.text = rest[:p.end]
		}
		p.start = start
		p.end += start
		p.clause = clause
		pieces = append(pieces, p)
		start = p.end
	}
	return pieces
}

// takeName finds the name, and returns the pieces that are no part of it.
func takeName(line string, pieces []piece) (name string, others []piece) {
	first := firstOfName(pieces)
	if first < 0 {
		return "", pieces
	}
	if pieces[first].role == quotation && (first == len(pieces)-1 || !continuesName(pieces, first, first+1)) {
		return pieces[first].text, slices.Concat(pieces[:first], pieces[first+1:])
	}
	last := first
	for i := first + 1; i < len(pieces) && continuesName(pieces, first, i); i++ {
		// Small words count only between others, as in Ludwig van Berg.
		if pieces[i].role != link && (pieces[first].isLowerCase() || !pieces[i].isLowerCase()) {
			last = i
		}
	}
	if first > 0 && pieces[first-1].clause == pieces[first].clause && pieces[first-1].text == "The" {
		first--
	}
	name = line[pieces[first].start:pieces[last].end]
	if strings.Count(name, "(") > strings.Count(name, ")") {
		name += ")"
	}
	return name, slices.Concat(pieces[:first], pieces[last+1:])
}

// firstOfName is the piece that the name begins with, or -1.
func firstOfName(pieces []piece) int {
	// Bill and Rock are names when they come first, though both are weapons.
	if len(pieces) > 0 && (pieces[0].role == quotation || pieces[0].role == nameableKit && !pieces[0].isLowerCase() && !pieces[0].hasDigit()) {
		return 0
	}
	isWord := func(p piece) bool { return p.role == notKnown && strings.ContainsFunc(p.text, unicode.IsLetter) }
	for _, begins := range []func(piece) bool{
		func(p piece) bool { return isWord(p) && p.start == 0 && standsAlone(pieces, p) },
		func(p piece) bool { return isWord(p) && !p.isLowerCase() },
		func(p piece) bool { return p.role == quotation },
		isWord,
	} {
		if i := slices.IndexFunc(pieces, begins); i >= 0 {
			return i
		}
	}
	return -1
}

// standsAlone reports whether a piece's clause is one of several, and has no class or figure.
func standsAlone(pieces []piece, p piece) bool {
	saysMore := func(other piece) bool {
		return other.clause == p.clause && (other.role == aClass || other.role == aFact)
	}
	return pieces[len(pieces)-1].clause > pieces[0].clause && !slices.ContainsFunc(pieces, saysMore)
}

// continuesName reports whether a piece can be more of the name, as the Pike of Fennick Pike is.
func continuesName(pieces []piece, first, i int) bool {
	p := pieces[i]
	switch {
	case p.clause != pieces[first].clause:
		return false
	case p.role == notKnown || p.role == link || p.role == quotation:
		return true
	case p.hasDigit() || p.role == aFact:
		return false
	case p.role == aClass:
		isClassElsewhere := func(other piece) bool { return other.role == aClass && other.clause != p.clause }
		return !p.isLowerCase() && slices.ContainsFunc(pieces, isClassElsewhere)
	case pieces[first].isLowerCase():
		return standsAlone(pieces, p)
	}
	return !p.isLowerCase()
}

// doubtKitBesideUnknown takes back any kit that an unknown word may make into something else,
// as in "leather boots" or "ring of protection".
func doubtKitBesideUnknown(pieces []piece) {
	isBesideUnknown := func(i, step int) bool {
		j := i + step
		if j >= 0 && j < len(pieces) && strings.EqualFold(pieces[j].text, "of") {
			j += step
		}
		return j >= 0 && j < len(pieces) && pieces[j].clause == pieces[i].clause && pieces[j].role == notKnown && !pieces[j].isDoubted
	}
	for i, p := range pieces {
		if p.isKit() && (isBesideUnknown(i, -1) || isBesideUnknown(i, 1)) {
			pieces[i] = piece{text: p.text, start: p.start, end: p.end, clause: p.clause, isDoubted: true}
		}
	}
}

// unknownRuns lists each run of unknown words as it was typed, with any small words between them.
func unknownRuns(line string, pieces []piece) (runs []string) {
	for first := 0; first < len(pieces); first++ {
		if pieces[first].role != notKnown {
			continue
		}
		last := first
		for i := first + 1; i < len(pieces) && pieces[i].clause == pieces[first].clause && pieces[i].role <= link; i++ {
			if pieces[i].role == notKnown {
				last = i
			}
		}
		runs = append(runs, line[pieces[first].start:pieces[last].end])
		first = last
	}
	return runs
}
