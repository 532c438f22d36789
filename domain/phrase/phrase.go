// Package phrase reads troops and foes as a GM says them, such as "40 veteran crossbowmen in chain" or "8 orcs and an ogre".
//
// A line is cut into tokens (token.go, figures.go, words.go), whose meanings are settled by their neighbours (context.go).
// Its clauses are gathered into groups (clause.go, group.go), from which units or foes are made (unit.go, foes.go).
//
// A character's line (character*.go) shares the words for kit and figures. It has one subject, and so a grammar of its own.
package phrase

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

const (
	maxLines   = 200
	maxLetters = 500
)

// The kinds of refusal, beside entity.ErrUnknownName for a word that looks like a slip.
var (
	ErrIncomplete    = errors.New("the line does not say who they are, or how many")
	ErrContradiction = errors.New("the line says two things that cannot both hold")
)

// Reading is what some typed lines say, before they are made into units or foes.
type Reading struct {
	Groups []*Group
	rules  *rules.Set
}

// listMark is the bullet or number that begins a line of a pasted list.
var listMark = regexp.MustCompile(`^(?:[-*•–]|\d{1,2}[.)]) `)

// LineBreak stands for the end of a line in a field that has only one.
const LineBreak = "¶"

// Lines cuts a text into the lines that are read one by one.
func Lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("\n\r"+LineBreak, r) })
}

// Read reads one line or several. What cannot be read becomes a group with an Err.
func Read(r *rules.Set, creatures *bestiary.Book, text string) Reading {
	reading := Reading{rules: r}
	lines, err := tidyLines(text)
	if err != nil {
		reading.Groups = []*Group{{Err: err}}
		return reading
	}
	words := newVocabulary(r, creatures)
	for _, line := range lines {
		reading.Groups = append(reading.Groups, words.readLine(line)...)
	}
	return reading
}

// tidyLines lists the lines of a text that say anything, without the marks of a list.
func tidyLines(text string) (tidy []string, err error) {
	lines := Lines(text)
	if len(lines) > maxLines {
		return nil, entity.Refuse(entity.ErrTooLong, "at most %d lines can be read at once, not %s", maxLines, explain.Number(len(lines)))
	}
	for _, line := range lines {
		// A tab parts the cells of a row that was copied from a spreadsheet.
		line = entity.Tidy(strings.ReplaceAll(strings.TrimSpace(line), "\t", ", "))
		if line != "" {
			tidy = append(tidy, listMark.ReplaceAllString(line, ""))
		}
	}
	return tidy, nil
}

func checkLength(line string) error {
	if n := utf8.RuneCountInString(line); n > maxLetters {
		return entity.Refuse(entity.ErrTooLong, "a line may have %d letters, and this has %s", maxLetters, explain.Number(n))
	}
	return nil
}

func (v *vocabulary) readLine(line string) []*Group {
	if err := checkLength(line); err != nil {
		return []*Group{{Err: err}}
	}
	tokens, err := v.tokenise(line)
	if err != nil {
		return []*Group{{Text: line, Err: err}}
	}
	tokens = markTitles(line, tokens)
	settleMeanings(tokens)
	parts := splitIntoGroups(tokens)
	if len(parts) == 0 {
		return []*Group{{Text: line, Err: errWho()}}
	}
	var groups []*Group
	for _, part := range parts {
		g := v.newGroup(line, part)
		if g.Err == nil && len(parts) > 1 && !g.saysWho {
			g.Err = entity.Refuse(ErrIncomplete, "say who these are: each number begins a new body of troops")
		}
		groups = append(groups, g)
	}
	return groups
}

func errWho() error {
	return entity.Refuse(ErrIncomplete, `say who they are and how many, as in "20 pikemen" or "10 ogres"`)
}

// check runs a test on every group that could be read, and returns the first refusal. A reading of nothing is refused.
func (r Reading) check(test func(*Group) error) error {
	if len(r.Groups) == 0 {
		return errWho()
	}
	for _, g := range r.Groups {
		err := g.Err
		if err == nil {
			err = test(g)
		}
		if err != nil && len(r.Groups) > 1 && g.Text != "" {
			return fmt.Errorf("%q: %w", g.Text, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Remarks tell of the words that were not understood, a sentence for each group that has any, and of doubtful figures.
func (r Reading) Remarks() []string {
	var remarks []string
	for _, g := range r.Groups {
		if len(g.Unknown) > 0 {
			remarks = append(remarks, fmt.Sprintf("In %q: %s", g.Text, explain.Lower(g.unknownRemark())))
		}
		remarks = append(remarks, g.doubts...)
	}
	return remarks
}

// Row is one group as it is shown while it is typed.
type Row struct {
	// Who is the number and the name, Figures what was made of the rest, and Worth the AP or XP.
	Who, Figures, Worth string
	// Remark marks the words that were not understood, or something that the GM may have meant to say.
	Remark string
	// Err is why the group will be refused.
	Err error
}

func (r Reading) rows(describe func(*Group) (Row, error)) []Row {
	rows := make([]Row, len(r.Groups))
	for i, g := range r.Groups {
		err := g.Err
		if err == nil {
			rows[i], err = describe(g)
		}
		if err != nil {
			rows[i] = Row{Who: g.Text, Err: err}
		} else if len(g.Unknown) > 0 {
			rows[i].Remark = g.unknownRemark()
		}
		rows[i].Remark = strings.TrimSpace(strings.Join(g.doubts, " ") + " " + rows[i].Remark)
	}
	return rows
}
