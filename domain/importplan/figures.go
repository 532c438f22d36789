package importplan

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"muster/domain/dice"
	"muster/domain/entity"
)

// aside is something to tell the GM about a cell that was read all the same.
type aside string

func (a aside) Error() string { return string(a) }

// errKept is the error for a cell that belongs in the notes, with nothing wrong in it.
var errKept = errors.New("kept in the notes")

var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "⁄", "/", "’", "'")

// plain gives a figure ordinary signs and spaces, and small letters.
func plain(text string) string {
	return strings.ToLower(dashes.Replace(width.Fold.String(entity.Tidy(text))))
}

// blank reports whether a cell only says that it has nothing to say.
func blank(text string) bool {
	return len(text) < 8 && slices.Contains([]string{"", "-", "--", ".", "n/a", "na", "nil", "null"}, plain(text))
}

var (
	// Every figure is whole, so three digits after a mark are thousands in any locale.
	wholeNumber = regexp.MustCompile(`^([+-]?) ?([1-9]\d{0,2}(?:[,. ']\d{3})+|\d+)(?:[.,]0+)?(?: ?(?:gp|xp|hp|ap|men|st|nd|rd|th)\.?)?$`)
	scientific  = regexp.MustCompile(`^-?\d(?:[.,]\d+)?e[+-]?\d\d?$`)
	groupMarks  = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// readNumber reads a whole number as any spreadsheet shows it: 1,400, 1.400, 46.0, 200 gp.
func readNumber(text string) (int, error) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, nil
	}
	bare := plain(text)
	if scientific.MatchString(bare) {
		n, _ := strconv.ParseFloat(strings.Replace(bare, ",", ".", 1), 64) // the pattern admits only numbers
		bare = strconv.FormatFloat(n, 'f', 6, 64)
	}
	m := wholeNumber.FindStringSubmatch(bare)
	if m == nil {
		return 0, errors.New("that is not a whole number")
	}
	return entity.ReadNumber(m[1] + groupMarks.Replace(m[2]))
}

// readSmall is readNumber for a figure that never reaches a thousand, so that 7.000 is 7.
func readSmall(text string) (int, error) {
	return readNumber(strings.TrimSuffix(strings.TrimSuffix(text, ".000"), ",000"))
}

func readYes(text string) (bool, error) {
	switch plain(text) {
	case "yes", "y", "true", "x", "1", "✓", "ja", "wahr", "oui", "vrai":
		return true, nil
	case "no", "n", "false", "0", "none", "nein", "falsch", "non", "faux":
		return false, nil
	}
	return false, errors.New("write yes or no")
}

func writeYes(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

var (
	dualAC      = regexp.MustCompile(`^(-?\d+) ?\[ ?[+-]?\d+ ?\]`)
	firstFigure = regexp.MustCompile(`^(-? ?\d+) ?(?:\(|/ ?-?\d|or |with |in |to )`)
)

// readFirst reads a figure that may have others after it: "7 [12]", "5 (chain)", "4/7", "6 or 4".
// more is whether anything but its ascending twin follows.
func readFirst(text string) (n int, more bool, err error) {
	if n, err = readSmall(text); err == nil {
		return n, false, nil
	}
	bare := plain(text)
	if m := dualAC.FindStringSubmatch(bare); m != nil {
		n, err = readSmall(m[1])
		return n, len(m[0]) < len(bare), err
	}
	if m := firstFigure.FindStringSubmatch(bare); m != nil {
		n, err = readSmall(m[1])
		return n, true, err
	}
	return 0, false, err
}

// worstAC is the worst armour class in any game that counts downwards.
const worstAC = 10

// readAC reads a descending armour class. One over worst must come from a game that counts upwards.
func readAC(text string, worst int) (ac int, more bool, err error) {
	if ac, more, err = readFirst(strings.TrimPrefix(plain(text), "ac ")); err == nil && ac > worst {
		err = fmt.Errorf("AC %d is ascending, from another game", ac)
	}
	return ac, more, err
}

// andNoted has a cell kept in the notes if it says more than was read.
func andNoted(more bool, err error) error {
	if err == nil && more {
		return errKept
	}
	return err
}

var (
	monthNames = [][]string{
		{"jan", "jän", "ene", "gen", "sty"}, {"feb", "fév", "fev", "lut"}, {"mar", "mär", "mrz"}, {"apr", "avr", "abr"}, {"may", "mai"}, {"jun", "juin"},
		{"jul", "juil"}, {"aug", "aoû", "ago"}, {"sep"}, {"oct", "okt"}, {"nov"}, {"dec", "dez", "déc", "dic"},
	}
	timeOfDay = regexp.MustCompile(`[ t]\d\d?:\d\d.*$`)
	dateParts = regexp.MustCompile(`^(\d{1,4}|\pL{3,9})[-/., ]+(\d{1,2}|\pL{3,9})\.?(?:[-/., ]+(\d{1,4}))?$`)
)

// readDate finds the day and month of a date that a spreadsheet has made of a figure, the
// smaller first: which is which depends on the locale.
func readDate(text string) (low, high int, isDate bool) {
	bare := timeOfDay.ReplaceAllString(plain(text), "")
	if serial, err := strconv.Atoi(bare); err == nil {
		day, month := fromSerial(serial)
		return min(day, month), max(day, month), day > 0
	}
	m := dateParts.FindStringSubmatch(bare)
	if m == nil {
		return 0, 0, false
	}
	parts := m[1:3]
	if len(m[1]) == 4 && m[1][0] <= '9' {
		parts = m[2:4]
	}
	isDate = m[3] != ""
	// "Jan-25" has lost its day, which a spreadsheet takes to be the first.
	if year, _ := strconv.Atoi(m[2]); !isDate && m[1][0] > '9' && year > 18 {
		parts[1] = "1"
	}
	var n [2]int
	for i, part := range parts {
		var err error
		if n[i], err = strconv.Atoi(part); err != nil {
			n[i], isDate = 1+slices.IndexFunc(monthNames, func(names []string) bool {
				return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(part, name) })
			}), true
		}
	}
	return min(n[0], n[1]), max(n[0], n[1]), isDate && n[0] > 0 && n[1] > 0
}

// fromSerial reads a spreadsheet's count of days, for the years 2000 to 2099.
func fromSerial(serial int) (day, month int) {
	const year2000, leapCycle = 36526, 4*365 + 1
	if serial < year2000 || serial >= year2000+25*leapCycle {
		return 0, 0
	}
	day = (serial - year2000) % leapCycle
	lengths := []int{31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}
	if day >= 366 {
		day, lengths[1] = (day-366)%365, 28
	}
	for ; day >= lengths[month]; month++ {
		day -= lengths[month]
	}
	return day + 1, month + 1
}

var (
	fractions = map[string]string{"0.5": "1/2", ".5": "1/2", "0.50": "1/2", "0.25": "1/4", "1-4hp": "1/2", "1d4": "1/2", "1d4hp": "1/2", "1-2hp": "1/4", "1d2hp": "1/4", "1hp": "1/8", "1-6hp": "0", "1d6hp": "0"}
	hitDice   = regexp.MustCompile(`^(½|¼|1/\d|\d+)(?:d8)?([+-]\d+)?(?:hd)?\**(\(.*|or.*|to.*|,[a-z].*)?$`)
)

// readHitDice reads Hit Dice as the books print them and as spreadsheets mangle them.
func readHitDice(text string) (dice.HitDice, error) {
	if low, high, isDate := readDate(text); isDate {
		was, sure := map[[2]int]string{{1, 1}: "1-1", {1, 2}: "1/2", {1, 4}: "1/4"}[[2]int{low, high}]
		if !sure {
			return dice.HitDice{}, errors.New("a spreadsheet has turned these Hit Dice into a date; format the column as text and type them again")
		}
		h, _ := dice.ParseHitDice(was)
		return h, aside("a spreadsheet made a date of this; it is read as " + was)
	}
	bare := strings.ReplaceAll(plain(text), " ", "")
	if fraction, is := fractions[strings.ReplaceAll(bare, ",", ".")]; is {
		bare = fraction
	} else if n, err := readSmall(text); err == nil {
		bare = strconv.Itoa(n)
	}
	m := hitDice.FindStringSubmatch(bare)
	if m == nil {
		return dice.HitDice{}, errors.New("write Hit Dice as 3, 4+1, 1-1 or 1/2")
	}
	h, err := dice.ParseHitDice(m[1] + m[2])
	if err == nil && h.Dice > 1 && -h.Plus > h.Dice {
		return dice.HitDice{Dice: h.Dice}, aside(fmt.Sprintf("this is a range of Hit Dice; the first, %d, is taken", h.Dice))
	}
	return h, andNoted(m[3] != "", err)
}

// wasRead reports whether an error from a reader leaves its value good.
func wasRead(err error) bool {
	_, isAside := errors.AsType[aside](err)
	return err == nil || isAside || errors.Is(err, errKept)
}

const mostAttacks = 24

var (
	gloss       = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]`)
	alternative = regexp.MustCompile(` or\b.*$`)
	blowMarks   = regexp.MustCompile(`[/,;&]| and `)
	blow        = regexp.MustCompile(`^(?:(\d+) ?[x×] ?)?(\d* ?d ?\d+(?: ?[+-] ?\d+)?|\d+ ?- ?\d+|\d+)( ?\+ ?\d+)?(?: ?[x×] ?(\d+))?(?: ?\+.*| \D.*|\*+)?$`)
	timesGloss  = regexp.MustCompile(`\( ?([x×] ?\d+) ?\)`)
)

// ReadDamage reads the dice of each attack: "1-3/1-3/2-8", "1d4 (x2), 1d8", "2-5 (pick) or 1-4
// (sling)". Of alternatives the first is taken. "By weapon" is no dice at all.
func ReadDamage(text string) ([]dice.Expr, error) {
	bare := gloss.ReplaceAllString(timesGloss.ReplaceAllString(plain(text), "$1"), "")
	bare = strings.TrimSpace(alternative.ReplaceAllString(bare, ""))
	if blank(bare) || bare == "none" || strings.Contains(bare, "weapon") && !strings.ContainsAny(bare[:1], "0123456789") {
		return nil, nil
	}
	var blows []dice.Expr
	for _, part := range blowMarks.Split(bare, mostAttacks+1) {
		m := blow.FindStringSubmatch(strings.TrimSpace(part))
		if m == nil {
			return nil, errors.New("write damage as 1d6, 2-8 or 1d3/1d3/2d4")
		}
		damage, err := dice.Parse(m[2])
		if err != nil {
			return nil, err
		}
		// The pattern admits only digits: none reads as 0, and too many are refused below.
		plus, _ := strconv.Atoi(strings.Trim(m[3], "+ "))
		times, _ := strconv.Atoi(m[1] + m[4])
		if times > mostAttacks-len(blows) || len(blows) == mostAttacks || plus > 1000 {
			return nil, fmt.Errorf("a creature may have %d attacks, each adding up to 1,000", mostAttacks)
		}
		damage.Plus += plus
		if !damage.IsZero() {
			blows = append(blows, slices.Repeat([]dice.Expr{damage}, max(times, 1))...)
		}
	}
	return blows, nil
}

func writeDamage(blows []dice.Expr) string {
	words := make([]string, len(blows))
	for i, b := range blows {
		words[i] = b.String()
	}
	return strings.Join(words, "/")
}
