import type { ImportField, ImportKind } from '#shared/schemas/upkeep/imports.ts';

const phone = `phone, main phone, phone number, phone numbers, telephone, tel, customer phone, work phone, mobile,
  mobile phone, cell, cell phone, alt phone, telefono, numero de telefono, celular, movil`;
const city = 'city, town, ciudad';
const state = 'state, province, st';
const zip = 'zip, zip code, postal code, postcode, codigo postal, cp';
const serviceAddress = `service address, site address, job address, job site, delivery address, direccion de servicio,
  direccion del sitio, direccion de entrega, direccion de la obra`;

/** What people and QuickBooks call each field, the likeliest first. Hauldesk's own headings come before these. */
export const knownHeadings: { [Kind in ImportKind]: Partial<Record<ImportField<Kind>, string>> } = {
  customers: {
    name: `customer, customer name, customer full name, display name, customer display name, client, client name,
      cliente, nombre del cliente, name, nombre, account name, full name, nombre completo`,
    company: 'company, company name, business, business name, empresa, compania, razon social, negocio',
    firstName: 'first name, given name',
    lastName: 'last name, surname, apellido, apellidos',
    phone,
    email: 'email, main email, email address, correo, correo electronico',
    billingAddress: `billing address, bill to, baddr, billing street, bill address, billing address line,
      direccion de facturacion, mailing address, street address, address, address line, street, direccion, domicilio,
      calle`,
    city: `billing city, ${city}`,
    state: `billing state, ${state}, estado`,
    zip: `billing zip, billing zip code, billing postal code, ${zip}`,
    siteAddress: `${serviceAddress}, shipping address, ship to, saddr, shipping street, direccion de envio`,
    siteCity: 'shipping city, service city',
    siteState: 'shipping state, service state',
    siteZip: 'shipping zip, shipping zip code, shipping postal code, service zip',
    siteName: 'site, job name, project, sitio, obra',
    sitePo: 'site po number, po, po number, purchase order, orden de compra',
    siteTaxes: 'site tax, tax override',
    terms: 'terms, payment terms, terms days, net days, plazo, plazo de pago, condiciones de pago',
    usualPayment: 'default payment method, preferred payment method, payment method, metodo de pago, forma de pago',
    poRequired: 'requires po, require po, needs po, requiere orden de compra',
    onHold: 'hold, credit hold',
    taxExempt: 'exempt, sales tax exempt, exento',
    exemptReason: `tax exempt reason, reason for exemption, exemption details, exemption certificate, exemption number,
      resale number, resale num, resale no`,
    billingEmails: 'billing email, invoice email, ap email, correo de facturacion',
    language: 'preferred language',
    alert: 'alert, aviso, alerta',
    customerNotes: 'notes, note, comments, notas, comentarios',
    invoiceBy: 'invoice by',
    contactName: 'primary contact, contact person, contact, contacto',
    contactRole: 'contact title, job title',
    active: 'active status, status',
  },
  jobs: {
    date: 'service date, scheduled date, job date, scheduled, delivery date, day, fecha de servicio, fecha programada, dia',
    time: 'scheduled time',
    customer: 'customer name, client, client name, company, name, nombre del cliente, empresa, nombre',
    phone,
    service: 'service type, job type, type, action, tipo de servicio, tipo de trabajo, tipo',
    size: 'dumpster size, container size, box size, yards, container, dumpster, tamano del contenedor, medida, contenedor',
    material: 'material type, debris, debris type, waste type, tipo de material',
    po: 'po, po no, purchase order, purchase order number, customer po, oc, numero de orden de compra',
    address: `${serviceAddress}, location, street address, street, site, domicilio, ubicacion`,
    city,
    state,
    zip,
    dropOffAddress: 'destination, move to, new address, destino',
    status: 'job status, estatus',
    finished: 'completed at, completion date, completion time, date completed, completed on',
    driver: 'driver name, assigned driver, chofer',
    price: 'job price, amount, total, charge, rate, monto, importe',
    payment: 'payment, payment type, forma de pago, pago',
    tons: 'tonnage, weight tons, net tons, weight, peso',
    pounds: 'lbs, weight lbs, weight lb, net lbs, net pounds, peso libras',
    scaleTicket: 'scale ticket number, ticket, ticket number, boleta',
    dumpSite: 'dump, dump facility, landfill, facility',
    dumpCost: 'dump fee, disposal cost, tipping fee',
    billed: 'invoiced, reconciled, conciliado',
    invoice: 'invoice number, invoice no, inv, factura, numero de factura, no de factura',
    notes: 'note, comments, memo, description, nota, comentarios',
    photos: 'photos, photo, photo link, photo url, photo urls, pictures, google drive, drive link, fotos, foto',
  },
};

export const rentalHeadings: Partial<Record<ImportField<'jobs'>, string>> = {
  date: `drop date, drop off date, drop off, dropped, dropped off, delivery date, delivery, delivered, date delivered,
    date out, start date, fecha de entrega, entrega`,
  pickupDate: `pickup date, pickup, picked up, date picked up, pull date, pulled, removal date, return date, date in,
    end date, fecha de recogida, recogida, fecha de retiro, retiro, fecha de recoleccion`,
};

/** An address may be spread over numbered lines, and the first phone that is filled in counts. */
export const fieldsOfSeveralColumns: ImportField[] = ['billingAddress', 'siteAddress', 'address', 'phone', 'photos'];
