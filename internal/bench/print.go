package bench

import (
	"io"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
)

// Print writes a load's result as a table, with the names that it has in JSON.
func Print(out io.Writer, result any) error {
	page := terminal.NewPage(out)
	page.Table(rows("", reflect.ValueOf(result)))
	return page.Err()
}

func rows(name string, value reflect.Value) (all [][]string) {
	switch value.Kind() {
	case reflect.Int:
		return [][]string{{name, strconv.FormatInt(value.Int(), 10)}}
	case reflect.Float64:
		return [][]string{{name, Number(value.Float())}}
	default:
		for field, inner := range value.Fields() {
			if key, option, _ := strings.Cut(field.Tag.Get("json"), ","); option != "omitzero" || !inner.IsZero() {
				all = append(all, rows(wording.Join(": ", name, wording.Words(key)), inner)...)
			}
		}
		return all
	}
}

// Number has three significant digits, or all before the point.
func Number(value float64) string {
	decimals := 0
	if size := math.Abs(value); value != math.Trunc(value) && size < 100 {
		decimals = min(4, 2-int(math.Floor(math.Log10(size))))
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}
