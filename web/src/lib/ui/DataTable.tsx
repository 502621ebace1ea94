import type { Table } from "../python/contract";

export function DataTable({ table }: { table: Table }) {
  return (
    <div>
      <p class="small" aria-hidden="true">
        {table.caption}
      </p>
      <div class="table-scroll" role="group" aria-label={table.caption} tabIndex={0}>
        <table>
          <caption class="visually-hidden">{table.caption}</caption>
          <thead>
            <tr>
              {table.columns.map((column) => (
                <th scope="col">{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(([heading, ...cells]) => (
              <tr>
                <th scope="row">{heading}</th>
                {cells.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
